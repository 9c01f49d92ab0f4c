"""What the mover knows of a game of two, from a position and the fields that go with it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tilerack.errors import TilerackError, plural, warning
from tilerack.formats.racks import read_rack
from tilerack.game.bag import bag_size, unseen_tiles
from tilerack.game.ending import MAX_IDLE_TURNS, Countdown
from tilerack.game.rack import without
from tilerack.game.ruleset import may_stall
from tilerack.game.view import PlayerView
from tilerack.queries.fields.position import Position

if TYPE_CHECKING:
    from tilerack.contract import checked

_LARGEST_SCORE = 10**12


def read_view(position: Position, request: checked.AnalyzeRequest) -> PlayerView:
    if position.view:
        return _with_known(position.view, position, request)
    ruleset, rack = position.ruleset, position.needed_rack()
    hidden = unseen_tiles(ruleset.tiles, position.board.tiles + rack)
    in_bag = request.get("bag", bag_size(ruleset, position.board))
    if in_bag and len(rack) < ruleset.rack_size:
        position.warn_of_short_rack(in_bag)
    if in_bag and in_bag + ruleset.rack_size > len(hidden):
        detail = (
            f"A bag of {in_bag} and a full rack for the opponent take {in_bag + ruleset.rack_size}"
            f" tiles, and there are {len(hidden)} off the board and the mover's rack."
        )
        raise TilerackError("not_unseen", detail, "bag")
    known = _read_known(position, request, hidden, in_bag)
    lead, scoreless = _read_standing(position, request)
    may_have_exchanged = in_bag >= max(ruleset.exchange_min, 1)
    turns_left = None if in_bag else _read_turns_left(position, request, scoreless)
    counts = may_stall(ruleset, position.board.tiles)
    passes = 0 if may_have_exchanged else scoreless
    countdown = Countdown(scoreless if counts else 0, passes, turns_left)
    hidden = without(hidden, known) if in_bag else b""
    view = PlayerView(ruleset, position.board, rack, known, hidden, in_bag, lead, countdown)
    if outcome := view.game().outcome():
        stall = f"the last {plural(scoreless, 'turn')} scored nothing"
        cause = "a rack is empty" if outcome.reason == "went_out" else stall
        raise TilerackError("game_over", f"The game is over, as {cause}.")
    return view


def _with_known(
    view: PlayerView, position: Position, request: checked.AnalyzeRequest
) -> PlayerView:
    if view.in_bag and len(view.rack) < view.ruleset.rack_size:
        position.warn_of_short_rack(view.in_bag)
    unseen = bytes(sorted(view.known + view.hidden))
    known = _read_known(position, request, unseen, view.in_bag)
    known = bytes(sorted((known + without(view.known, known))[: view.ruleset.rack_size]))
    view = view._replace(known=known, hidden=without(unseen, known) if view.in_bag else b"")
    if view.game().outcome():
        raise TilerackError("game_over", "The game is over, as a rack is empty.")
    return view


def _read_known(
    position: Position, request: checked.AnalyzeRequest, hidden: bytes, in_bag: int
) -> bytes:
    """With an empty bag, all the opponent's tiles."""
    ruleset, field = position.ruleset, "opponent_rack"
    written, in_cgp = request.get("opponent_rack"), position.cgp.racks[1] if position.cgp else ""
    if written is None and in_cgp and in_bag:
        detail = (
            "The CGP's second rack was not used, since the mover cannot see it while the bag has"
            " tiles. Pass opponent_rack for tiles that are known."
        )
        position.warnings.append(warning("opponent_rack_unused", detail))
    elif written is None and in_cgp:
        written, field = in_cgp, "cgp"
    known = read_rack(written or "", ruleset, field)
    if missing := without(known, hidden):
        detail = (
            f"The opponent cannot hold {ruleset.tiles.write(missing)}: there are not so many off"
            " the board and the mover's rack."
        )
        raise TilerackError("not_unseen", detail, field)
    if in_bag:
        return known
    if len(hidden) <= ruleset.rack_size:
        if known and known != hidden:
            detail = (
                "The bag is empty, so the opponent was taken to hold all the unseen tiles,"
                f" {ruleset.tiles.write(hidden)}."
            )
            position.warnings.append(warning("opponent_rack_filled", detail))
        return hidden
    if not known:
        detail = (
            f"The bag is empty, but {len(hidden)} tiles are unseen. Say which the opponent holds"
            " with opponent_rack."
        )
        raise TilerackError("no_rack", detail, "opponent_rack")
    return known


def _read_standing(position: Position, request: checked.AnalyzeRequest) -> tuple[int, int]:
    """The mover's lead, and how many turns in a row have scored nothing."""
    cgp = position.cgp
    scores = request.get("scores", cgp.scores if cgp else [0, 0])
    scoreless = request.get("scoreless_turns", cgp.scoreless_turns if cgp else 0)
    if len(scores) != 2 or (cgp and len(cgp.racks) > 2):
        detail = "An analysis is for two players, so the CGP needs two racks and two scores."
        raise TilerackError("invalid_cgp", detail, "cgp")
    check_standing(scores, scoreless)
    return int(scores[0] - scores[1]), scoreless


def check_standing(scores: Sequence[int], scoreless: int) -> None:
    if max(map(abs, scores)) > _LARGEST_SCORE or not 0 <= scoreless <= MAX_IDLE_TURNS:
        detail = (
            f"The CGP's scores must be within {_LARGEST_SCORE:,} of 0, and its scoreless turns"
            f" from 0 to {MAX_IDLE_TURNS:,}."
        )
        raise TilerackError("invalid_cgp", detail, "cgp")


def _read_turns_left(
    position: Position, request: checked.AnalyzeRequest, scoreless: int
) -> int | None:
    """Whoever empties the bag has the very last turn."""
    if not position.ruleset.ending.last_turns:
        return None
    if "turns_left" in request:
        return int(request["turns_left"])
    if scoreless or len(position.needed_rack()) < position.ruleset.rack_size:
        return 1
    detail = (
        "The opponent was taken to have emptied the bag, and so to have one more turn. If the"
        " mover's is the game's last, pass turns_left: 1."
    )
    position.warnings.append(warning("turns_left_assumed", detail))
    return 2
