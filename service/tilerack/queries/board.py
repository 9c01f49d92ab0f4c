"""What is on this board, and where can it be played on?"""

from __future__ import annotations

from typing import TYPE_CHECKING

from tilerack.catalog.catalog import Catalog
from tilerack.catalog.choice import names_a_ruleset
from tilerack.errors import TilerackError
from tilerack.formats.cgp import LIST_OPERATIONS, RULE_OPERATIONS, Cgp, write_cgp
from tilerack.game.board import Board, Direction, Square
from tilerack.game.move import letters_of
from tilerack.game.referee import touches
from tilerack.game.ruleset import Ruleset
from tilerack.lexicon.pairing import Pairing
from tilerack.queries.fields.answers import name_unseen, name_word, new_answer
from tilerack.queries.fields.game_position import read_any_position
from tilerack.queries.fields.mover import check_standing
from tilerack.queries.fields.position import Position
from tilerack.words.hooks import hooks, is_word
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked


def board(catalog: Catalog, request: checked.BoardRequest, budget: Budget) -> types.BoardAnswer:
    if "fallback" in request and request.keys() & {"cgp", "wordlist", "ruleset"} != {"cgp"}:
        detail = "fallback goes with a cgp, in place of wordlist and ruleset."
        raise TilerackError("invalid_request", detail, "fallback")
    position = read_any_position(catalog, request, budget)
    warnings = position.warnings
    pairing = position.pairing(request)
    board, rack, tiles = position.board, position.rack or b"", position.ruleset.tiles
    tail = _tail(position, request)
    answer: types.BoardAnswer = {
        **new_answer(pairing, warnings),
        "board": board.write(tiles),
        "rack": None if position.rack is None else tiles.write(rack),
        "words": [_word(direction, run, board, pairing) for direction, run in board.words()],
        "anchors": [
            _anchor(square, board, pairing) for square in _anchors(board, position.ruleset)
        ],
        "unseen": name_unseen(tiles, board.tiles + rack),
        "cgp": write_cgp(board, rack, tiles, tail),
    }
    if "fallback" in request and (cgp := position.cgp):
        answer["position"] = position.after(board, position.rack)
        check_standing(cgp.scores, cgp.scoreless_turns)
        answer["scores"], answer["scoreless_turns"] = cgp.scores, cgp.scoreless_turns
    return answer


def _tail(position: Position, request: checked.BoardRequest) -> str:
    """A CGP's own operations stay as they were written, unless the request has overridden them."""
    operations, is_whole = position.choice.operations
    given = {"wordlist", "ruleset"} if "fallback" in request else request.keys()
    if given & {"wordlist", "ruleset"}:
        position.choice.warn_of_loss(position.warnings)
    replaced = set(LIST_OPERATIONS if "wordlist" in given else ())
    if "ruleset" in given and (is_whole or names_a_ruleset(request.get("ruleset"))):
        replaced |= RULE_OPERATIONS
    cgp = position.cgp or Cgp([], ["", ""], [0, 0], 0, {}, "")
    return cgp.tail(replaced, {code: v for code, v in operations.items() if code in replaced})


def _word(
    direction: Direction, run: list[Square], board: Board, pairing: Pairing
) -> types.BoardWord:
    word = letters_of(run, board)
    return {
        **name_word(pairing, word),
        "row": run[0][0],
        "col": run[0][1],
        "direction": direction.value,
        "valid": is_word(pairing, word),
    }


def _anchors(board: Board, ruleset: Ruleset) -> list[Square]:
    if not board.tiles:
        return [ruleset.start]
    free = (s for s in board.all_squares() if not board.tile(s) and ruleset.premium(*s).word)
    return [square for square in free if touches(square, board)]


def _anchor(square: Square, board: Board, pairing: Pairing) -> types.Anchor:
    across, down = (_fitting(square, way.other, board, pairing) for way in Direction)
    return {"row": square[0], "col": square[1], "across": across, "down": down}


def _fitting(square: Square, crossing: Direction, board: Board, pairing: Pairing) -> list[str]:
    """The letters that make a word, or nothing at all, in the crossing direction."""
    alphabet = pairing.ruleset.tiles.alphabet
    run = board.run(square, crossing)
    if len(run) == 1:
        return list(alphabet.letters)
    word, at = letters_of(run, board), run.index(square)
    return alphabet.names(hooks(pairing, word[:at], word[at + 1 :]))
