"""A game of two as its mover has seen it, with what the opponent's turns have shown."""

from tilerack.formats.racks import read_tiles
from tilerack.game.bag import unseen_tiles
from tilerack.game.rack import without
from tilerack.game.tiles import TileSet
from tilerack.game.view import PlayerView, SeenTurn
from tilerack.records.replay import Replay
from tilerack.records.saved import SavedTurn, lay_again

_TURNS = ("play", "exchange", "pass", "withdrawal", "lost_turn")


def view_of(replay: Replay, player: int, rack: bytes) -> PlayerView:
    """For a player who is about to move. A record may tell only some of their `rack`."""
    state, ruleset = replay.state, replay.ruleset
    unseen = unseen_tiles(ruleset.tiles, state.board.tiles + rack)
    # A record may have more of some tile than there are.
    in_bag = min(state.in_bag, max(len(unseen) - ruleset.rack_size, 0))
    shown, last_turn = _shown(replay, 1 - player)
    shown = without(shown, without(shown, unseen))
    known = shown if in_bag or len(unseen) > ruleset.rack_size else unseen
    is_last = ruleset.ending.last_turns and not in_bag
    return PlayerView(
        ruleset,
        state.board,
        rack,
        known,
        without(unseen, known),
        in_bag,
        state.scores[player] - state.scores[1 - player],
        state.countdown._replace(turns_left=(state.countdown.turns_left or 1) if is_last else None),
        last_turn and last_turn._replace(kept_for_certain=shown),
    )


def _shown(replay: Replay, opponent: int) -> tuple[bytes, SeenTurn | None]:
    """Tiles of theirs that a play taken back has shown, and their last turn if it tells more."""
    ruleset, shown, before, used, last = replay.ruleset, b"", b"", b"", None
    own = [
        (turn, then)
        for turn, then in zip(replay.turns, replay.before, strict=True)
        if turn["player"] == opponent and turn["type"] in _TURNS
    ]
    is_any_shown = any(turn["type"] == "withdrawal" for turn, _ in own)
    for turn, (board, in_bag) in own if is_any_shown else own[-1:]:
        last = None
        if turn["type"] == "play":
            laid = lay_again(turn["notation"], board, ruleset)
            before, used, shown = shown, laid.used, without(shown, laid.used)
            last = SeenTurn(board, in_bag, used, laid.score)
        elif turn["type"] == "withdrawal":
            shown = (used + without(before, used))[: ruleset.rack_size]
        elif turn["type"] == "exchange":
            count = min(size_of_exchange(turn, ruleset.tiles), ruleset.rack_size)
            shown, last = b"", SeenTurn(board, in_bag, exchanged=count)
    return shown, last


def size_of_exchange(turn: SavedTurn, tiles: TileSet) -> int:
    text = turn.get("notation", "-")[1:]
    is_count = text.isdecimal() and turn.get("recorded")  # Our own tiles may be digits.
    return int(text[:9]) if is_count else len(read_tiles(text, tiles, "notation"))
