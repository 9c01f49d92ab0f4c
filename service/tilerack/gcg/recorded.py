"""Makes a record's lines into turns: works out what they leave out, and drops what cannot be."""

from collections.abc import Mapping

from tilerack.errors import TilerackError, Warnings, plural, quote, warning
from tilerack.formats.racks import read_tiles
from tilerack.game.alphabet import UnknownLetterError
from tilerack.game.bag import unseen_tiles
from tilerack.game.constants import BLANK
from tilerack.game.notation import Notation
from tilerack.game.rack import without
from tilerack.game.ruleset import Ruleset
from tilerack.gcg.reader import Gcg, Line, bad_gcg
from tilerack.records.imported import ImportedGame
from tilerack.records.saved import BadTurnError, LastPlay, SavedTurn, judge_again

UNKNOWN = "UNKNOWN"  # What annotators write for a rack that they did not see.


def check_letters(turn: SavedTurn, ruleset: Ruleset, served: Mapping[str, Ruleset]) -> None:
    """A record has tiles and not words, so another language's letter is no accent to fold away."""
    text, alphabet = turn.get("rack", "") + turn.get("notation", ""), ruleset.tiles.alphabet
    if text.isascii():
        return
    odd = {c for c in text if c.isalpha() and not c.isascii() and alphabet.folds(c)}
    fitting = [
        name for name, other in served.items() if not other.tiles.alphabet.folds("".join(odd))
    ]
    if odd and fitting:
        played = odd & {*turn["notation"]} if turn["type"] == "play" else set()
        lack = f"have no {' or '.join(sorted(played))}" if played else "lack a letter of this rack"
        raise BadTurnError(
            f"The tiles of '{ruleset.name}' {lack}, so the record is in other tiles, such as those"
            f" of {' or '.join(fitting[:3])}. Pass a wordlist in its language, or that ruleset."
        )


def complete(
    line: Line, game: ImportedGame, last: LastPlay | None, notation: Notation, warnings: Warnings
) -> None:
    """Before its turn is taken."""
    turn, used = line.turn, b""
    if turn["type"] == "play":
        play = judge_again(turn["notation"], game.board, game.ruleset)
        turn["notation"], used = play.notation, play.used
        if not line.has_points:
            turn["score"] = play.score
        elif play.score != turn["score"]:
            name = notation.rewrite(play.notation)
            detail = f"{name} scores {play.score}, but the recorded {turn['score']} stands."
            warnings.append(warning("misscored", f"Line {line.number}: {detail}"))
    elif turn["type"] == "withdrawal" and last:
        turn["score"] = turn["score"] if line.has_points else -last.turn["score"]
        if "rack" not in last.turn:
            turn.pop("rack", None)
    elif turn["type"] == "exchange" and not turn["notation"][1:].isdecimal():
        used = _read_hidden(turn["notation"][1:], game.ruleset)
    elif turn["type"] == "leftovers":
        _read_hidden(turn["tiles"], game.ruleset)
    # After a play or its withdrawal, a line's rack may be the one from before that play.
    most = game.sizes[turn["player"]] if used else game.ruleset.rack_size
    if "rack" in turn and not _is_possible(turn["rack"], used, most, game, line.number, warnings):
        del turn["rack"]
    if line.total is not None and (off := line.total - game.scores[turn["player"]] - turn["score"]):
        turn["adjustment"] = off
        detail = f"Line {line.number}: the total is {off:+} from the sum, and it stands."
        warnings.append(warning("wrong_total", detail))


def last_racks(gcg: Gcg, game: ImportedGame, warnings: Warnings) -> list[str]:
    """Those that the record tells after its last turn, by player."""
    racks = [""] * len(game.racks)
    unseen = unseen_tiles(game.ruleset.tiles, game.board.tiles)
    for seat, (number, text) in gcg.racks.items():
        player = game.to_move if seat is None else seat
        most = game.sizes[player] or game.ruleset.rack_size * bool(game.outcome())
        try:
            is_told = not racks[player] and _is_possible(text, b"", most, game, number, warnings)
        except BadTurnError as error:
            raise bad_gcg(number, error.detail) from None
        if is_told:
            rack = read_tiles(text, game.ruleset.tiles, "rack")
            if without(rack, unseen):
                cause = "has a tile of which no more are left"
                _warn_of_rack(cause, number, warnings)
            else:
                racks[player], unseen = text, without(unseen, rack)
    return racks


def warn_of_leftovers(game: ImportedGame, warnings: Warnings) -> None:
    if not (outcome := game.outcome()) or outcome.scores == game.scores:
        return
    gains = [
        f"{after - before:+} for player {player}"
        for player, (before, after) in enumerate(zip(game.scores, outcome.scores, strict=True))
        if after != before
    ]
    detail = (
        "The game is over, but the record does not count all the leftover tiles. The ruleset's"
        f" ending adds {' and '.join(gains)}."
    )
    if any(len(rack) < size for rack, size in zip(game.deduced_racks(), game.sizes, strict=True)):
        detail += " Tiles that the record does not tell count for nothing."
    warnings.append(warning("leftovers_added", detail))


def _read_hidden(text: str, ruleset: Ruleset) -> bytes:
    """Tiles that are off the board, which an error must not quote."""
    try:
        return read_tiles(text, ruleset.tiles, "gcg")
    except TilerackError as error:
        detail = f"It has tiles that cannot be read as those of '{ruleset.name}'."
        if isinstance(error, UnknownLetterError) and not error.letter.isalpha():
            detail = f"No tile spells {quote(error.letter)}."
        raise BadTurnError(detail) from None


def _is_possible(
    text: str, used: bytes, most: int, game: ImportedGame, number: int, warnings: Warnings
) -> bool:
    tiles = game.ruleset.tiles
    if text.upper() == UNKNOWN or (not text.strip("?") and len(text) > tiles.blanks):
        return False
    rack = _read_hidden(text, game.ruleset)
    if len(rack) > most:
        cause = f"has {plural(len(rack), 'tile')}, where the player can hold {most}"
    elif rack.count(BLANK) > tiles.blanks:
        cause = f"has more than {plural(tiles.blanks, 'blank')}"
    elif without(used, rack):
        cause = "lacks tiles for this move"
    else:
        return True
    _warn_of_rack(cause, number, warnings)
    return False


def _warn_of_rack(cause: str, number: int, warnings: Warnings) -> None:
    detail = f"Line {number}: the rack {cause}, so it counts as unknown."
    warnings.append(warning("wrong_rack", detail))
