"""Weighs a move that was made against the best that there were: by equity, or by analysis."""

from dataclasses import dataclass, field
from math import sqrt
from operator import sub
from statistics import fmean, variance
from typing import Literal, NamedTuple

from tilerack.analysis.analyze import Method, analyze
from tilerack.analysis.evaluator.model import Model
from tilerack.analysis.playouts.deals import Deals
from tilerack.analysis.playouts.question import Evaluation, Question
from tilerack.analysis.simulation.first_look import FirstLook
from tilerack.game.board import Board
from tilerack.game.game import Turn
from tilerack.game.move import PASS, Move
from tilerack.game.referee import leave_after
from tilerack.game.view import PlayerView
from tilerack.lexicon.pairing import Pairing
from tilerack.moves.equity import EquityContext
from tilerack.moves.leaves import LeaveTable
from tilerack.moves.packed import Packed
from tilerack.moves.search import find_moves, rate
from tilerack.words.hooks import may_recommend
from tilerack.work.budget import Budget

Verdict = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
VERDICTS: tuple[Verdict, ...] = ("best", "good", "inaccuracy", "mistake", "blunder")
ALTERNATIVES = 3

# Where an inaccuracy, a mistake and a blunder begin.
_WIN_LOSSES = 0.04, 0.1, 0.2
_LOSSES = 6, 15, 30
_CLOSE_WIN_LOSS, _CLOSE_LOSS = 0.01, 2  # Within these, other deals might swap two moves.
_PLAYED_SHARE = 0.5  # Of the effort. A verdict rests on the gap between just two moves.
_REPLY_DEALS = range(20, 201)  # One for each unit of effort.


class Weighed(NamedTuple):
    turn: Turn
    leave: bytes
    equity: float
    evaluation: Evaluation | None = None

    @property
    def score(self) -> int:
        return self.turn.score if isinstance(self.turn, Move) else 0

    @property
    def worth(self) -> float:
        """Of its leave."""
        return self.equity - self.score

    @property
    def is_bingo(self) -> bool:
        return isinstance(self.turn, Move) and self.turn.bonus > 0


@dataclass
class Judgement:
    played: Weighed
    alternatives: list[Weighed]  # The best first.
    rank: int
    loss: float
    win_loss: float | None = None
    method: Method | None = None
    is_proven: bool = False
    # What the opponent's reply scores on average after each of the two, if they surely differ.
    replies: list[float] = field(default_factory=list)
    at_best: Verdict = "best"  # For a fault that the figures may not show.

    @property
    def best(self) -> Weighed:
        return self.alternatives[0]

    @property
    def verdict(self) -> Verdict:
        return max(self._by_figures(), self.at_best, key=VERDICTS.index)

    def challenged_off(self, is_out: bool) -> None:
        """It was judged as a pass, which may cost little. But it has shown tiles for nothing."""
        self.at_best = "blunder" if is_out else "inaccuracy"
        if self.best.turn != PASS:
            self.rank = max(self.rank, 2)

    def _by_figures(self) -> Verdict:
        if self.rank == 1:
            return "best"
        if self.win_loss is None:
            return VERDICTS[1 + sum(self.loss >= limit for limit in _LOSSES)]
        is_close = self.win_loss < _CLOSE_WIN_LOSS and self.loss < _CLOSE_LOSS
        if is_close and self.method != "endgame" and self.played.turn != PASS:
            return "best"
        return VERDICTS[1 + sum(self.win_loss >= limit for limit in _WIN_LOSSES)]


class Judge:
    """Of one position."""

    def __init__(
        self,
        pairing: Pairing,
        table: LeaveTable,
        budget: Budget,
        board: Board,
        rack: bytes,
        in_bag: int,
    ) -> None:
        self.pairing, self.budget, self.board, self.rack = pairing, budget, board, rack
        self.equity = EquityContext.for_position(table, pairing.ruleset, board, rack, in_bag)

    def by_equity(self, turn: Turn) -> Judgement:
        at = self.pairing, self.board.squares, self.rack
        moves = find_moves(*at, ALTERNATIVES, self.budget, by_equity=self.equity)
        turns = [moves[number].turn(self.board) for number in range(len(moves))]
        best = [Weighed(t, leave_after(t, self.rack), moves.rank(n)) for n, t in enumerate(turns)]
        best = best or [self._rate(PASS)[0]]
        played, rank = (best[0], 1) if turn == best[0].turn else self._rate(turn)
        return Judgement(played, best, rank, max(best[0].equity - played.equity, 0))

    def can_analyse(self, view: PlayerView, turn: Turn) -> bool:
        """Not where a record has strayed from the rules."""
        words = [word.letters for word in turn.words] if isinstance(turn, Move) else []
        if any(0 in self.pairing.to_letters(word) for word in words):
            return False
        is_possible = words or len(turn.used) <= view.in_bag
        return bool(is_possible and (view.in_bag or not view.hidden) and not view.game().outcome())

    def by_analysis(
        self, turn: Turn, view: PlayerView, model: Model, effort: int, seed: int
    ) -> Judgement:
        plays = [Packed(turn, self.pairing)]
        ruled_out = [] if may_recommend(self.pairing, turn) else plays
        asked = effort, ALTERNATIVES, plays, seed, ruled_out, _PLAYED_SHARE
        question = Question(self.pairing, view, self.budget, *asked)
        method, found = analyze(question, lambda: model)
        first, own = found.moves[0], found.plays[0]
        best = [
            self._rate(each.move.turn(self.board))[0]._replace(evaluation=each)
            for each in found.moves
        ]
        played, rank = self._rate(turn)
        is_best = own.win >= first.win and own.spread >= first.spread
        return Judgement(
            played._replace(evaluation=own),
            best,
            1 if is_best else max(rank, 2),
            max(first.spread - own.spread, 0),
            max(first.win - own.win, 0),
            method,
            found.is_proven,
            [] if is_best or not view.in_bag else _replies(question, model, own.move, first.move),
        )

    def _rate(self, turn: Turn) -> tuple[Weighed, int]:
        unrated = Weighed(turn, leave_after(turn, self.rack), 0)
        at = self.pairing, self.board.squares, self.rack
        equity, rank = rate(*at, self.budget, self.equity, unrated.leave, unrated.score)
        return unrated._replace(equity=equity), rank


def _replies(question: Question, model: Model, played: Packed, best: Packed) -> list[float]:
    count = min(max(question.effort, _REPLY_DEALS[0]), _REPLY_DEALS[-1])
    deals = Deals(question.view, question.seed, question.opponent_leaves).between(0, count)
    scores = FirstLook(question, model).rollouts.replies([played, best], deals)
    gaps = [*map(sub, *scores)]
    return [*map(fmean, scores)] if abs(fmean(gaps)) > 2 * sqrt(variance(gaps) / count) else []
