"""Plays a few turns on from each of some moves, by equity, with the same deals for them all."""

from functools import cache

from libc.math cimport M_SQRT2, erfc, sqrt

from tilerack.analysis.evaluator.network cimport STEPS_TO_JUDGE, Network, Outlook
from tilerack.analysis.playouts.game_state cimport GameState, advance, wins_by_passing
from tilerack.analysis.playouts.playout cimport best_by_equity, worth_of_leave
from tilerack.analysis.playouts.tree cimport Tree
from tilerack.bits cimport i64, scramble
from tilerack.lexicon.pairing cimport Pairing
from tilerack.moves.leaves cimport LeaveTable
from tilerack.moves.move cimport Move, a_pass
from tilerack.moves.packed cimport Packed
from tilerack.moves.position cimport make, unmake

cdef enum:
    STEPS_PER_ROLLOUT = 100
    STEPS_PER_DEAL = 200

cdef struct Forecast:
    double win, spread


cdef class Rollouts(Tree):
    """A move comes with the worth of its leave. `their_leave` is a guess at the opponent's."""

    cdef LeaveTable table
    cdef Network network
    cdef object row  # Of the win model, by the size of the bag.
    cdef double endgame_gain, deviation_scale, endgame_deviation, their_leave

    def __cinit__(self, Pairing pairing, view, budget, model, double their_leave):
        self.table, self.network = <LeaveTable?> model.table, model.network
        self.their_leave, self.row = their_leave, cache(model.win_model.row)
        self.endgame_gain, self.endgame_deviation = self.row(0)
        self.deviation_scale = model.win_model.deviation_scale

    def judge(self, list moves):
        """For each, the chance of winning and the spread, with no turn played after it."""
        cdef bytes deal = self.any_deal
        cdef GameState before, after
        cdef Forecast forecast
        cdef Move move
        found = []
        for packed, worth in moves:
            before = after = self.deal(deal)
            move = (<Packed?> packed).move
            make(&self.position, &move)
            advance(&after, &move, self.position.setup)
            forecast = self._forecast(&before, &after, &move, worth, self.their_leave, 1)
            unmake(&self.position, self.root_mark)
            found.append((forecast.win, forecast.spread))
            self.workspace.meter.spend(STEPS_PER_ROLLOUT + self.root.in_bag // 64)
        return found

    def run(self, list moves, list deals, i64 depth):
        """For each move, a list of the chances of winning and one of the spreads, by deal.

        `depth` is in turns, with the move itself. With an empty bag a game is played to its end.
        """
        cdef Forecast forecast
        cdef GameState game
        results = [([], []) for _ in moves]
        for deal in deals:
            for (packed, worth), (wins, spreads) in zip(moves, results):
                game = self.deal(deal)
                game.chance = scramble(len(wins))
                forecast = self._play(game, (<Packed?> packed).move, worth, depth)
                wins.append(forecast.win)
                spreads.append(forecast.spread)
            self.workspace.meter.spend(
                STEPS_PER_DEAL + len(moves) * (STEPS_PER_ROLLOUT + self.root.in_bag // 64)
            )
        return results

    def replies(self, list moves, list deals):
        """For each move, what the opponent's best reply by equity scores in each deal."""
        cdef GameState game
        cdef Move move
        results = [[] for _ in moves]
        for deal in deals:
            for packed, scores in zip(moves, results):
                game, move = self.deal(deal), (<Packed?> packed).move
                make(&self.position, &move)
                advance(&game, &move, self.position.setup)
                scores.append(0 if game.is_over else self._best(&game).score)
                unmake(&self.position, self.root_mark)
            self.workspace.meter.spend(STEPS_PER_DEAL + len(moves) * STEPS_PER_ROLLOUT)
        return results

    cdef Forecast _play(self, GameState game, Move move, double worth, i64 depth) except *:
        cdef double other_worth = self.their_leave
        cdef GameState before
        cdef Forecast forecast
        cdef int turns = 0, side = -1
        while True:
            before = game
            make(&self.position, &move)
            advance(&game, &move, self.position.setup)
            turns, side = turns + 1, -side
            if game.is_over or (turns >= depth and game.in_bag):
                break
            move = a_pass() if wins_by_passing(&game, self.position.setup) else self._best(&game)
            worth, other_worth = worth_of_leave(&move), worth
        if not game.is_over:
            forecast = self._forecast(&before, &game, &move, worth, other_worth, side)
        elif game.in_bag:  # A stall, with no endgame to be unsure of.
            forecast.spread = -side * game.lead
            forecast.win = ((forecast.spread > 0) + (forecast.spread >= 0)) / 2.0
        else:
            forecast = self._normal(-side * game.lead, self.endgame_deviation)
        unmake(&self.position, self.root_mark)
        return forecast

    cdef Forecast _forecast(
        self,
        const GameState* before,
        const GameState* after,
        const Move* move,
        double worth,
        double other_worth,
        int side,
    ) except *:
        """The move has been made. `side` is 1 if the root's mover made it, and else -1."""
        cdef double lead = before.lead + move.score + worth - other_worth, gain, deviation
        cdef Outlook outlook
        if self.network is not None:
            outlook = self.network.judge(&self.position, before, move, worth)
            self.workspace.search.steps.left -= STEPS_TO_JUDGE
            deviation = self.deviation_scale * sqrt(outlook.variance)
            return self._normal(side * (lead + outlook.gain), deviation)
        gain, deviation = self.row(max(after.in_bag, 1))
        return self._normal(side * (lead - gain), deviation)

    cdef Forecast _normal(self, double spread, double deviation) noexcept:
        spread += self.endgame_gain
        return Forecast(erfc(-spread / deviation / M_SQRT2) / 2, spread)

    cdef Move _best(self, const GameState* game) noexcept:
        return best_by_equity(&self.workspace.search, &self.position, game, &self.table.leaves)
