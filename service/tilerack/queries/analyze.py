"""Which move is most likely to win?"""

from __future__ import annotations

from functools import cache, partial
from typing import TYPE_CHECKING, cast

import orjson

from tilerack.analysis import analyze as analysis
from tilerack.analysis.inference.inference import Inference
from tilerack.analysis.playouts.question import Evaluation, Question
from tilerack.catalog.catalog import Catalog
from tilerack.errors import TilerackError, warning
from tilerack.formats.case import stated_meaning
from tilerack.game.game import notation_of
from tilerack.game.move import PASS, Move
from tilerack.game.notation import Notation
from tilerack.game.referee import IllegalPlayError, InvalidWordsError, check_words, leave_after
from tilerack.game.ruleset import may_stall
from tilerack.game.seeded_random import SeededRandom
from tilerack.game.tiles import TileSet
from tilerack.game.view import PlayerView
from tilerack.lexicon.pairing import Pairing
from tilerack.moves.packed import Packed
from tilerack.queries.fields.answers import briefly, name_tile, new_answer
from tilerack.queries.fields.definitions import defined, read_extras
from tilerack.queries.fields.game_position import read_any_position
from tilerack.queries.fields.games import pairing_under
from tilerack.queries.fields.mover import read_view
from tilerack.queries.fields.moves import describe_turn, read_turn_at
from tilerack.queries.fields.position import Position
from tilerack.queries.fields.selection import rated_vocabulary
from tilerack.words.hooks import is_word, may_recommend
from tilerack.work.budget import STEPS_PER_EFFORT, Budget, check_effort

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked

_STEPS_PER_TURN = 4000
_BRIEF = ("notation", "score", "offensive", "leave")
_LISTED_LEAVES = 10
_TURNS_IN_A_LINE, _MANY_MOVES = 8, 2000  # For what a long answer must keep back from the search.


def analyze(
    catalog: Catalog, request: checked.AnalyzeRequest, budget: Budget
) -> types.AnalyzeAnswer:
    position = read_any_position(catalog, request, budget)
    view, warnings = read_view(position, request), position.warnings
    served = position.served()
    pairing = rated_vocabulary(pairing_under(view.ruleset, served), request, warnings)
    read_extras(request)
    check_effort(request["effort"], budget)
    read = [
        _read_play(written, at, position, request, view, pairing)
        for at, written in enumerate(request.get("plays", []))
    ]
    plays, ruled_out = [play for play, _ in read], [play for play, is_fit in read if not is_fit]
    seed = SeededRandom("analyze", str(request.get("seed", ""))).bits()
    to_write = min(request["limit"], _MANY_MOVES) * _STEPS_PER_TURN * _TURNS_IN_A_LINE
    effort = max(min(request["effort"], (budget.steps - to_write) // STEPS_PER_EFFORT), 1)
    question = Question(pairing, view, budget, effort, request["limit"], plays, seed, ruled_out)
    names = served.lexicon.base_name, served.ruleset
    model = cache(partial(catalog.leaves.model, *names, warnings))
    inference = None
    if view.last_turn and (view.in_bag or catalog.leaves.has_values_for(served.ruleset)):
        inference = analysis.infer_leaves(question, model())
    method, findings = analysis.analyze(question, model)
    describe = partial(
        _describe, question=question, notation=position.notation, is_brief=request["brief"]
    )
    best = findings.moves[0].move.turn(view.board)
    board = best.board_after if isinstance(best, Move) else view.board
    answer: types.AnalyzeAnswer = {
        **new_answer(pairing, warnings),
        "method": method,
        "proven": findings.is_proven,
        "moves": list(map(describe, findings.moves)),
        "after": position.after(board, leave_after(best, view.rack)),
    }
    if "plays" in request:
        answer["plays"] = list(map(describe, findings.plays))
    if inference:
        answer["opponent"] = _describe_inference(inference, view.ruleset.tiles)
    return defined(briefly(answer, request), request, pairing, budget)


def _describe_inference(inference: Inference, tiles: TileSet) -> types.Opponent:
    kept = inference.kept().items()
    return {
        "kept": {name_tile(tiles, tile): round(chance, 6) for tile, chance in kept},
        "leaves": [
            {"leave": tiles.write(leave), "chance": round(chance, 6)}
            for leave, chance in inference.likeliest(_LISTED_LEAVES)
        ],
    }


def _read_play(
    written: types.Play,
    at: int,
    position: Position,
    request: checked.AnalyzeRequest,
    view: PlayerView,
    pairing: Pairing,
) -> tuple[Packed, bool]:
    """The move, and whether it may be recommended."""
    field, alphabet = f"plays[{at}]", view.ruleset.tiles.alphabet
    try:
        turn = view.game().judge(read_turn_at(position, written, stated_meaning(request)))
        if isinstance(turn, Move):
            check_words(turn, partial(is_word, pairing), alphabet)
    except InvalidWordsError as illegal:
        assert isinstance(turn, Move)
        if 0 in pairing.to_letters(bytes(turn.tiles.values())):
            raise TilerackError("illegal_play", f"{field}: {illegal.detail}", field) from None
        detail = f"{field} was weighed as if it would stand. {illegal.detail}"
        position.warnings.append(warning("not_words", detail))
        return Packed(turn, pairing), False
    except IllegalPlayError as illegal:
        detail = illegal.detail_in(position.notation)
        raise TilerackError("illegal_play", f"{field}: {detail}", field) from None
    except TilerackError as error:
        raise TilerackError(error.code, f"{field}: {error.detail}", field) from None
    return Packed(turn, pairing), may_recommend(pairing, turn)


def _describe(
    evaluation: Evaluation, question: Question, notation: Notation, is_brief: bool
) -> types.WeighedMove:
    view, budget = question.view, question.budget
    budget.spend(_STEPS_PER_TURN * (1 + len(evaluation.line)))
    turn = evaluation.move.turn(view.board)
    move = describe_turn(turn, leave_after(turn, view.rack), question.pairing, notation)
    found: types.Prospects = {
        "win": round(evaluation.win, 6),
        "spread": round(evaluation.spread, 3),
    }
    if evaluation.win_error is not None:
        found["win_error"] = round(evaluation.win_error, 6)
    if evaluation.line and not is_brief:
        found["line"] = _write_line(evaluation, view, notation, budget)
    told = {name: value for name, value in move.items() if name in _BRIEF or not is_brief}
    budget.write(len(orjson.dumps(told := told | found)))
    return cast("types.WeighedMove", told)


def _write_line(
    evaluation: Evaluation, view: PlayerView, notation: Notation, budget: Budget
) -> list[str]:
    game, ending, line = view.game(), view.ruleset.ending, []
    for move in evaluation.line:
        turn = move.turn(game.board)
        game.push(turn)
        line.append(notation_of(turn, view.ruleset.tiles, notation))
    can_stall = may_stall(view.ruleset, game.board.tiles)
    while ((ending.scoreless_turns and can_stall) or ending.passes) and not game.outcome():
        budget.spend(_STEPS_PER_TURN // 4)
        game.push(PASS)
        line.append("-")
    return line
