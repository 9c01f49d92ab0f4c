"""What did each turn of this game cost, and what was best?"""

from __future__ import annotations

from functools import cache, partial
from itertools import combinations
from typing import TYPE_CHECKING

from tilerack.catalog.catalog import Catalog
from tilerack.engine import analysis
from tilerack.engine.budget import Budget
from tilerack.engine.leaves.equity import EquityContext
from tilerack.engine.moves.packed import Packed
from tilerack.engine.moves.search import find_moves, rate
from tilerack.engine.pairing import Pairing
from tilerack.engine.trees.question import Question
from tilerack.engine.words.hooks import may_recommend
from tilerack.errors import TilerackError, Warnings
from tilerack.game.formats.play import read_exchange
from tilerack.game.positions.rack import read_rack, without
from tilerack.game.records.replay import Replay
from tilerack.game.records.saved import MOVES, SavedTurn, judge_again
from tilerack.game.records.seen import view_of
from tilerack.game.turns.game import Game, Turn, notation_of
from tilerack.game.turns.move import PASS, Exchange, Move
from tilerack.game.turns.referee import leave_after
from tilerack.lexicon.lexicon import no_progress
from tilerack.lexicon.reading.word_list import Progress
from tilerack.queries.fields.answers import answer_naming
from tilerack.queries.fields.game_position import whole_game
from tilerack.queries.fields.games import paid_turns, pairing_under, start
from tilerack.queries.fields.selection import vocabulary

if TYPE_CHECKING:
    from tilerack import checked, types

_STEPS_PER_TURN = 15_000


def review(
    catalog: Catalog,
    request: checked.ReviewRequest,
    budget: Budget,
    progress: Progress = no_progress,
) -> types.ReviewAnswer:
    warnings: Warnings = []
    saved, effort = whole_game(catalog, request, budget, warnings).saved, request["effort"]
    if effort and len(saved["players"]) != 2:
        raise TilerackError("not_two_players", "Only a game of two can have an effort.", "effort")
    replay = start(catalog, saved, budget)
    turns: list[types.ReviewedTurn] = []
    wanted = sum(map(_is_reviewed, saved["turns"]))
    if effort and wanted:
        analysis.check_effort(effort, budget, times=wanted)
    served = catalog.pairing_for(saved, budget)
    reviewer = _Reviewer(catalog, vocabulary(served, request, warnings), effort, budget, warnings)
    under = cache(lambda rules: vocabulary(pairing_under(rules, served), request, []))
    for number, turn in enumerate(paid_turns(replay, budget)):
        if _is_reviewed(turn):
            reviewer.pairing = under(replay.rules_for(turn["player"]))
            turns.append(reviewer.weigh(replay, turn))
            progress(f"turn {len(turns)} of {wanted}", len(turns) / wanted)
        elif turn["type"] == "withdrawal" and turns and turns[-1]["turn"] == number - 1:
            turns[-1]["withdrawn"] = True
        replay.apply(turn)
    players = [_sum_up(seat, name, turns) for seat, name in enumerate(saved["players"])]
    named = answer_naming(catalog, saved["wordlist"], replay.ruleset, warnings)
    return {**named, "turns": turns, "players": players}


def _is_reviewed(turn: SavedTurn) -> bool:
    return turn["type"] in MOVES and bool(turn.get("rack"))


def _sum_up(seat: int, name: str, turns: list[types.ReviewedTurn]) -> types.ReviewedPlayer:
    own = [turn for turn in turns if turn["player"] == seat]
    return {
        "name": name,
        "turns": len(own),
        "loss": round(sum(turn["loss"] for turn in own), 3),
        "missed_bingos": sum(turn["best"]["bingo"] > turn["played"]["bingo"] for turn in own),
    }


class _Reviewer:
    def __init__(
        self, catalog: Catalog, pairing: Pairing, effort: int, budget: Budget, warnings: Warnings
    ) -> None:
        self.pairing, self.effort, self.budget = pairing, effort, budget
        names = pairing.lexicon.name, pairing.ruleset
        self.table = catalog.leaves.table(*names, [] if effort else warnings, field="ruleset")
        if effort:
            self.learned = catalog.leaves.learned(*names, warnings)

    def weigh(self, replay: Replay, turn: SavedTurn) -> types.ReviewedTurn:
        self.budget.spend(_STEPS_PER_TURN)
        state, ruleset, player = replay.state, replay.ruleset, turn["player"]
        board, rack = state.board, read_rack(turn["rack"], ruleset, "rack")
        played = self._read(turn, replay, rack)
        rack = bytes(sorted(rack + without(played.used, rack)))[: ruleset.rack_size]
        rack = rack if not without(played.used, rack) else bytes(sorted(played.used))
        by_equity = EquityContext.for_position(self.table, ruleset, board, rack, state.in_bag)
        rated = partial(rate, self.pairing, board.squares, rack, self.budget, by_equity)

        def describe(move: Turn) -> tuple[types.ReviewedMove, int]:
            score, bonus = (move.score, move.bonus) if isinstance(move, Move) else (0, 0)
            equity, rank = rated(leave_after(move, rack), score)
            notation = notation_of(move, ruleset.tiles)
            return {
                "notation": notation,
                "score": score,
                "equity": equity,
                "bingo": bonus > 0,
            }, rank

        moves = find_moves(self.pairing, board.squares, rack, 1, self.budget, by_equity=by_equity)
        (ours, rank), best = describe(played), moves[0].turn(board) if len(moves) else PASS
        is_whole = isinstance(state, Game) or len(rack) >= state.sizes[player]
        question = (
            self._question(replay, player, rack, played) if self.effort and is_whole else None
        )
        if not question:
            top = describe(best)[0]
            loss = top["equity"] - ours["equity"]
        else:
            found = analysis.analyze(question, lambda: self.learned)[1]
            first, own = found.moves[0], found.plays[0]
            top = describe(first.move.turn(board))[0]
            for move, evaluation in (top, first), (ours, own):
                move["win"], move["spread"] = round(evaluation.win, 6), round(evaluation.spread, 3)
            is_best = own.win >= first.win and own.spread >= first.spread
            loss, rank = first.spread - own.spread, 1 if is_best else max(rank, 2)
        return {
            "turn": len(replay.turns),
            "player": player,
            "rack": ruleset.tiles.write(rack),
            "partial_rack": not is_whole,
            "played": ours,
            "best": top,
            "rank": rank,
            "loss": round(max(loss, 0), 3),
        }

    def _read(self, turn: SavedTurn, replay: Replay, rack: bytes) -> Turn:
        """An exchange that is told only by its size is taken to have been the best of that size."""
        notation, ruleset = turn.get("notation", "-"), replay.ruleset
        if turn["type"] == "play":
            return judge_again(notation, replay.state.board, ruleset)
        if not notation[1:].isdecimal():
            exchange = read_exchange(f"-{notation[1:]}", ruleset.tiles) or PASS
            return Exchange(exchange.tiles[: ruleset.rack_size])
        self.budget.spend(200 << len(rack))
        leaves = map(bytes, combinations(rack, max(len(rack) - int(notation[1:]), 0)))
        return Exchange(without(rack, max(leaves, key=self.table.worth)))

    def _question(self, replay: Replay, player: int, rack: bytes, played: Turn) -> Question | None:
        """None where the record has strayed from the rules, so that there is no game to analyse."""
        view = view_of(replay, player, rack)
        words = [word.letters for word in played.words] if isinstance(played, Move) else []
        is_possible = all(0 not in self.pairing.to_letters(word) for word in words) and (
            words or len(played.used) <= view.in_bag
        )
        if (view.hidden and not view.in_bag) or view.game().outcome() or not is_possible:
            return None
        plays = [Packed(played, self.pairing)]
        ruled_out = [] if may_recommend(self.pairing, played) else plays
        return Question(self.pairing, view, self.budget, self.effort, 1, plays, 0, ruled_out)
