"""Plays a few turns on from each of some moves, by equity, with the same deals for them all."""

from libc.math cimport M_SQRT2, erfc, sqrt

from tilerack.analysis.evaluator.network cimport STEPS_TO_JUDGE, Network, Outlook
from tilerack.analysis.playouts.game_state cimport GameState, advance, wins_by_passing
from tilerack.analysis.playouts.playout cimport best_by_equity, take_movers_rack, worth_of_leave
from tilerack.analysis.playouts.tree cimport Tree
from tilerack.bits cimport bit, i64, scramble, u64
from tilerack.lexicon.pairing cimport Line, Pairing
from tilerack.moves.generate cimport Workspace, distinct_lines, find_best
from tilerack.moves.leaves cimport LeaveTable
from tilerack.moves.move cimport Move, a_pass, is_play, place_of
from tilerack.moves.packed cimport Packed
from tilerack.moves.position cimport Position, make, unmake
from tilerack.moves.ranking cimport admit, start_ranking
from tilerack.moves.state cimport Search

cdef enum:
    STEPS_PER_ROLLOUT = 100
    STEPS_PER_DEAL = 200

cdef struct Forecast:
    double win, spread

cdef struct Reply:  # The opponent's best, after some move.
    Move move
    u64 changed  # The lines that that move touched.
    int kind  # What the opponent's equity depends on: see `_kind_of`. -1 if there is no reply yet.


cdef class Rollouts(Tree):
    """A move comes with the worth of its leave. `their_leave` is a guess at the opponent's."""

    cdef LeaveTable table
    cdef Network network
    cdef Workspace opponent  # Its rack stays the same from one move to the next.
    cdef object win_model
    cdef dict rows  # Of the win model, by the size of the bag.
    cdef double edge, steadiness, endgame_deviation, their_leave

    def __cinit__(self, Pairing pairing, view, budget, learned, double their_leave):
        self.table, self.network = <LeaveTable?> learned.table, learned.network
        self.opponent = Workspace(pairing, pairing.setup.rack_size, budget)
        self.win_model, self.rows, self.their_leave = learned.win_model, {}, their_leave
        self.edge, self.endgame_deviation = self.win_model.row(0)
        self.steadiness = self.win_model.steadiness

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
        cdef Reply reply
        cdef Forecast forecast
        cdef GameState game
        results = [([], []) for _ in moves]
        for deal in deals:
            reply.kind, reply.changed = -1, 0
            for (packed, worth), (wins, spreads) in zip(moves, results):
                game = self.deal(deal)
                game.chance = scramble(len(wins))
                forecast = self._play(game, (<Packed?> packed).move, worth, &reply, depth)
                wins.append(forecast.win)
                spreads.append(forecast.spread)
            self.workspace.meter.spend(
                STEPS_PER_DEAL + len(moves) * (STEPS_PER_ROLLOUT + self.root.in_bag // 64)
            )
        return results

    def replies(self, list moves, list deals):
        """For each move, what the opponent's best reply by equity scores in each deal."""
        cdef Reply reply
        cdef GameState game
        cdef Move move
        results = [[] for _ in moves]
        for deal in deals:
            reply.kind, reply.changed = -1, 0
            for packed, scores in zip(moves, results):
                game, move = self.deal(deal), (<Packed?> packed).move
                make(&self.position, &move)
                advance(&game, &move, self.position.setup)
                scores.append(0 if game.is_over else self._reply(&game, &reply).score)
                unmake(&self.position, self.root_mark)
            self.workspace.meter.spend(STEPS_PER_DEAL + len(moves) * STEPS_PER_ROLLOUT)
        return results

    cdef Forecast _play(
        self, GameState game, Move move, double worth, Reply* reply, i64 depth
    ) except *:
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
            if wins_by_passing(&game, self.position.setup):
                move = a_pass()
            elif turns == 1:
                move = self._reply(&game, reply)
            else:
                move = best_by_equity(
                    &self.workspace.search, &self.position, &game, &self.table.leaves
                )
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
            deviation = self.steadiness * sqrt(outlook.variance)
            return self._normal(side * (lead + outlook.gain), deviation)
        if after.in_bag not in self.rows:
            self.rows[after.in_bag] = self.win_model.row(max(after.in_bag, 1))
        gain, deviation = self.rows[after.in_bag]
        return self._normal(side * (lead - gain), deviation)

    cdef Forecast _normal(self, double spread, double deviation) noexcept:
        spread += self.edge
        return Forecast(erfc(-spread / deviation / M_SQRT2) / 2, spread)

    cdef Move _reply(self, const GameState* game, Reply* earlier) noexcept:
        """If the reply to an earlier move still stands, only lines that differ can beat it."""
        cdef Search* search = &self.opponent.search
        cdef Reply reply
        cdef u64 lines = distinct_lines(&self.position), differing
        cdef const Line* line = self.root_mark
        reply.move, reply.changed = a_pass(), 0
        reply.kind = _kind_of(game, &self.position)
        while line < self.position.top:
            reply.changed, line = reply.changed | bit(line.number), line + 1
        differing = reply.changed | earlier.changed
        start_ranking(&search.ranking, &reply.move, 1)
        if reply.kind < 0 or reply.kind != earlier.kind:
            take_movers_rack(search, game, &self.table.leaves)
            earlier.kind = -1
        elif is_play(&earlier.move) and not (
            differing >> place_of(&earlier.move, search.setup).line & 1
        ):
            admit(&search.ranking, &earlier.move)
            lines &= differing
        find_best(search, &self.position, lines)
        if earlier.kind < 0:
            earlier[0] = reply
        return reply.move


cdef inline int _kind_of(const GameState* game, const Position* position) noexcept:
    """The same just when the same leaves and exchanges apply, and else -1."""
    if not (game.in_bag and position.tile_count):
        return -1
    if game.in_bag < position.setup.exchange_min:
        return 0
    return min(game.in_bag, position.setup.rack_size)
