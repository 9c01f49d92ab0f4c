"""The challenge rules: when a play may be challenged, and what that comes to."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, TypeVar

from tilerack.game.alphabet import Alphabet
from tilerack.game.move import Move
from tilerack.game.referee import IllegalPlayError

if TYPE_CHECKING:
    from tilerack.types import SavedTurn

T = TypeVar("T")

VOID = "void"  # The rule under which a non-word is refused at once.
TRIPLE = "triple"  # The rule under which whoever is wrong is out.


def challenged(rule: str, last_play: T | None) -> T:
    if last_play and rule != VOID:
        return last_play
    cause = "Under 'void' a non-word is never played"
    cause = cause if rule == VOID else "The last turn was no play"
    raise IllegalPlayError("no_challenge", f"{cause}, so there is nothing to challenge.")


def phonies(
    play: Move, named: Collection[bytes], alphabet: Alphabet, is_word: Callable[[bytes], bool]
) -> list[str]:
    """Among the words named, or if none are, among all that the play made."""
    made, text = dict.fromkeys(word.letters for word in play.words), alphabet.text
    for word in named:
        if word not in made:
            detail = f"The play made {', '.join(map(text, made))}, and not {text(word)}."
            raise IllegalPlayError("no_challenge", detail)
    return [text(word) for word in made if (word in named or not named) and not is_word(word)]


def withdrawal(played: SavedTurn) -> SavedTurn:
    """What a right challenge comes to."""
    player, rack = played["player"], played.get("rack", "")
    return {"type": "withdrawal", "player": player, "score": -played["score"], "rack": rack}


def penalty(
    rule: str, played: SavedTurn, named: int, challenger: int | None, rack: str
) -> SavedTurn:
    """What a wrong one comes to. Once the game is over, no `challenger` has a turn to lose."""
    if rule == "double" and challenger is not None:
        return {"type": "lost_turn", "player": challenger, "score": 0, "rack": rack}
    points = {"five_point": 5 * max(named, 1), "ten_point": 10}.get(rule, 0)
    return {"type": "challenge", "player": played["player"], "score": points}
