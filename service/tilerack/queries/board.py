"""What is on this board, and where can it be played on?"""

from collections.abc import Callable

from tilerack.engine.budget import Budget
from tilerack.engine.rules import Rules
from tilerack.engine.words.hooks import hooks, is_word
from tilerack.errors import Warnings
from tilerack.game.bag import unseen
from tilerack.game.board import Board, Direction, Square
from tilerack.game.cgp import write_cgp
from tilerack.game.move import letters_of
from tilerack.game.referee import touches
from tilerack.game.ruleset import Ruleset
from tilerack.game.tiles import BLANK
from tilerack.queries import Answer, Request, new_answer
from tilerack.queries.catalog import Catalog
from tilerack.queries.position import overridden_operations, read_position


def describe_board(catalog: Catalog, request: Request, budget: Budget) -> Answer:
    warnings: Warnings = []
    position = read_position(catalog, request, budget, warnings)
    rules = catalog.rules(position.wordlist_choice, position.ruleset_choice, budget)
    board, rack, tiles = position.board, position.rack or b"", position.ruleset.tiles
    tail = position.cgp.tail(overridden_operations(request)) if position.cgp else None
    return new_answer(rules, warnings) | {
        "board": board.write(tiles),
        "rack": None if position.rack is None else tiles.write(rack),
        "words": [_word(direction, run, board, rules) for direction, run in board.words()],
        "anchors": [_anchor(square, board, rules) for square in _anchors(board, position.ruleset)],
        "unseen": {
            "?" if tile == BLANK else tiles.alphabet.name(tile): count
            for tile, count in unseen(tiles, board.tiles + rack).items()
        },
        "cgp": write_cgp(board, rack, tiles, tail),
    }


def draw_board(
    catalog: Catalog, request: Request, budget: Budget, draw: Callable[[Board, Ruleset], str]
) -> str:
    position = read_position(catalog, request, budget, [])
    return draw(position.board, position.ruleset)


def _word(direction: Direction, run: list[Square], board: Board, rules: Rules) -> Answer:
    word = letters_of(run, board)
    return {
        "word": rules.ruleset.tiles.alphabet.text(word),
        "row": run[0][0],
        "col": run[0][1],
        "direction": direction,
        "valid": is_word(rules, word),
    }


def _anchors(board: Board, ruleset: Ruleset) -> list[Square]:
    if not board.tiles:
        return [ruleset.start]
    free = (s for s in board.all_squares() if not board.tile(s) and ruleset.premium(*s).word)
    return [square for square in free if touches(square, board)]


def _anchor(square: Square, board: Board, rules: Rules) -> Answer:
    fits = {way.value: _fitting(square, way.other, board, rules) for way in Direction}
    return {"row": square[0], "col": square[1], **fits}


def _fitting(square: Square, crossing: Direction, board: Board, rules: Rules) -> list[str]:
    """The letters that make a word, or nothing at all, in the crossing direction."""
    alphabet = rules.ruleset.tiles.alphabet
    run = board.run(square, crossing)
    if len(run) == 1:
        return list(alphabet.letters)
    word, at = letters_of(run, board), run.index(square)
    return alphabet.names(hooks(rules, word[:at], word[at + 1 :]))
