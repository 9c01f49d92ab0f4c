"""Why a turn fell short, in sentences whose figures are the engine's own."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tilerack.errors import plural
from tilerack.game.move import Move
from tilerack.game.notation import Notation
from tilerack.game.ruleset import Ruleset
from tilerack.review.judge import Judgement, Weighed

Code = Literal[
    "phony",
    "missed_bingo",
    "missed_challenge",
    "poor_leave",
    "opens_board",
    "endgame",
    "lower_score",
]

_WORTH_SAYING = 3  # Points.


class Reason(NamedTuple):
    code: Code
    detail: str


def of_a_phony(
    play: str, score: int, non_words: list[str], is_withdrawn: bool, is_out: bool
) -> Iterator[Reason]:
    cause = f"{_are_not_words(non_words)}, " if non_words else ""
    points = plural(score, "point")
    if is_withdrawn:
        lost = "game" if is_out else "turn"
        deed = f"{play} was challenged off, which cost its {points} and the {lost}"
        yield Reason("phony", f"{cause}and {deed}." if cause else f"{deed}.")
    elif non_words:
        yield Reason("phony", f"{cause}but {play} kept its {points}.")


def of_a_missed_challenge(score: int, non_words: list[str]) -> Iterator[Reason]:
    if non_words:
        deed = f"a challenge would have taken the last play and its {plural(score, 'point')} off"
        yield Reason("missed_challenge", f"{_are_not_words(non_words)}, so {deed} the board.")


def of_a_missed_bingo(
    judgement: Judgement, ruleset: Ruleset, notation: Notation
) -> Iterator[Reason]:
    best = judgement.best
    if judgement.verdict != "best" and best.is_bingo > judgement.played.is_bingo:
        name, points = _name(best, ruleset, notation), plural(best.score, "point")
        yield Reason("missed_bingo", f"There was a bingo, {name}, for {points}.")


def of_a_choice(
    judgement: Judgement, ruleset: Ruleset, notation: Notation, in_bag: int, is_leave_known: bool
) -> Iterator[Reason]:
    """Each way in which the best move is clearly better than the one that was made."""
    if judgement.verdict == "best":
        return
    played, best = judgement.played, judgement.best
    own, other = _name(played, ruleset, notation), _name(best, ruleset, notation)
    if detail := _of_the_ending(judgement, own, other, ruleset, in_bag):
        yield Reason("endgame", _capitalised(detail))
    if best.score - played.score >= _WORTH_SAYING and best.is_bingo <= played.is_bingo:
        detail = f"{other} scores {best.score}, where {own} scores {played.score or 'nothing'}."
        yield Reason("lower_score", _capitalised(detail))
    if in_bag and is_leave_known and best.worth - played.worth >= _WORTH_SAYING:
        detail = f"{own} {_keeps(played, ruleset)}, where {other} {_keeps(best, ruleset)}."
        yield Reason("poor_leave", _capitalised(detail))
    if judgement.replies and judgement.replies[0] - judgement.replies[1] >= _WORTH_SAYING:
        after_own, after_other = map(round, judgement.replies)
        detail = (
            f"The opponent's reply scores {after_own} on average after {own}, and {after_other}"
            f" after {other}."
        )
        yield Reason("opens_board", detail)


def _of_the_ending(
    judgement: Judgement, own: str, other: str, ruleset: Ruleset, in_bag: int
) -> str | None:
    played, best = judgement.played, judgement.best
    if played.evaluation and best.evaluation:
        if judgement.method == "endgame":
            how = "With best play by both" if judgement.is_proven else "In the best lines found"
            results = _result(best.evaluation.spread), _result(played.evaluation.spread)
            return f"{how}, {other} {results[0]}, and {own} {results[1]}."
        chances = [round(100 * each.win) for each in (best.evaluation, played.evaluation)]
        if judgement.method != "pre_endgame" or chances[0] <= chances[1]:
            return None
        return (
            f"With {plural(in_bag, 'tile')} in the bag, {other} wins {chances[0]}% of the time over"
            f" the possible draws, and {own} wins {chances[1]}%."
        )
    if in_bag or best.worth - played.worth < _WORTH_SAYING:
        return None
    if not best.leave:
        return f"{other} goes out, where {own} leaves {_leave(played, ruleset)} on the rack."
    own_value, value = (ruleset.tiles.value_of(each.leave) for each in (played, best))
    return (
        f"{own} leaves {_leave(played, ruleset)} on the rack, a value of {own_value} to be caught"
        f" with, where {other} leaves {_leave(best, ruleset)}, a value of {value}."
    )


def _result(spread: float) -> str:
    return f"{'wins' if spread > 0 else 'loses'} by {abs(spread):.0f}" if spread else "draws"


def _name(move: Weighed, ruleset: Ruleset, notation: Notation) -> str:
    if isinstance(move.turn, Move):
        return notation.rewrite(move.turn.notation)
    return f"exchanging {ruleset.tiles.write(move.turn.tiles)}" if move.turn.tiles else "passing"


def _keeps(move: Weighed, ruleset: Ruleset) -> str:
    worth = f", worth {round(move.worth, 1) + 0:+} points" if move.leave else ""
    return f"keeps {_leave(move, ruleset)}{worth}"


def _leave(move: Weighed, ruleset: Ruleset) -> str:
    return ruleset.tiles.write(move.leave) or "nothing"


def _are_not_words(words: list[str]) -> str:
    if len(words) == 1:
        return f"{words[0]} is not in the word list"
    return f"{', '.join(words[:-1])} and {words[-1]} are not in the word list"


def _capitalised(sentence: str) -> str:
    return sentence[0].upper() + sentence[1:]
