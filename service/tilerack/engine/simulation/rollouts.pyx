"""Plays a few turns on from each of some moves, by equity, with the same deals for them all."""

from libc.string cimport memcpy

from tilerack.bits cimport allocate, bit, scramble, u8, u64, writable
from tilerack.engine.leaves.worth cimport LeaveTable
from tilerack.engine.moves.generate cimport Workspace, distinct_lines, find_best
from tilerack.engine.moves.move cimport Move, a_pass, is_play, place_of
from tilerack.engine.moves.packed cimport Packed
from tilerack.engine.moves.position cimport Position, make, unmake
from tilerack.engine.moves.ranking cimport admit, start_ranking
from tilerack.engine.moves.state cimport Search
from tilerack.engine.pairing cimport Line, Pairing
from tilerack.engine.trees.playout cimport best_by_equity, take_movers_rack, worth_of_leave
from tilerack.engine.trees.standing cimport Standing, advance, shuffle
from tilerack.engine.trees.tree cimport Tree

cdef struct Reply:  # The opponent's best, after some move.
    Move move
    u64 changed  # The lines that that move touched.
    int kind  # What the opponent's equity depends on: see `_kind_of`. -1 if there is no reply yet.


cdef class Rollouts(Tree):
    cdef LeaveTable table
    cdef Workspace opponent  # Its rack stays the same from one move to the next.
    cdef bytearray deck
    cdef u64 chance
    cdef Py_ssize_t hidden, dealt

    def __cinit__(self, Pairing pairing, sight, budget, LeaveTable table not None, u64 seed):
        self.table, self.opponent = table, Workspace(pairing, pairing.setup.rack_size, budget)
        self.deck, self.hidden = bytearray(2 * sight.hidden), len(sight.hidden)
        self.chance, self.dealt = scramble(seed), self.hidden

    def run(self, list moves, int deals, int turns):
        cdef Standing standing
        cdef const u8* deal
        cdef Reply reply
        cdef Move move
        cdef int sign, turn
        cdef double leaves
        results = [[] for _ in moves]
        for _ in range(deals):
            deal, reply.kind = self._next_deal(), -1
            for first, out in zip(moves, results):
                standing, move, sign, leaves = self.deal(deal), (<Packed?> first).move, -1, 0
                standing.chance = self.chance
                make(&self.position, &move)
                advance(&standing, &move, self.position.setup)
                row = []
                for turn in range(turns):
                    if not standing.is_over:
                        move = self._reply(&standing, &reply) if not turn else best_by_equity(
                            &self.workspace.search, &self.position, &standing, &self.table.leaves
                        )
                        make(&self.position, &move)
                        advance(&standing, &move, self.position.setup)
                        sign = -sign
                        row.append((move.score, worth_of_leave(&move), standing.in_bag))
                unmake(&self.position, self.root_mark)
                out.append(row)
        return results

    cdef const u8* _next_deal(self) noexcept:
        """Each is a fair deal, but they take turns round one shuffle, which evens out their luck."""
        cdef u8* deck = <u8*> writable(self.deck)
        self.dealt += self.position.setup.rack_size
        if self.dealt >= self.hidden:
            shuffle(deck, self.hidden, self.hidden, &self.chance)
            memcpy(deck + self.hidden, deck, self.hidden)
            self.dealt = 0
        return deck + self.dealt

    cdef Move _reply(self, const Standing* standing, Reply* earlier) noexcept:
        """If the reply to an earlier move can still be made, only the lines that differ may beat it."""
        cdef Search* search = &self.opponent.search
        cdef Reply reply
        cdef u64 lines = distinct_lines(&self.position), differing
        cdef const Line* line = self.root_mark
        reply.move, reply.changed = a_pass(), 0
        reply.kind = _kind_of(standing, &self.position)
        while line < self.position.top:
            reply.changed, line = reply.changed | bit(line.number), line + 1
        differing = reply.changed | earlier.changed
        start_ranking(&search.ranking, &reply.move, 1)
        if reply.kind < 0 or reply.kind != earlier.kind:
            take_movers_rack(search, standing, &self.table.leaves)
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


cdef inline int _kind_of(const Standing* standing, const Position* position) noexcept:
    """The same just when the same leaves and exchanges apply, and else -1."""
    if not (standing.in_bag and position.tile_count):
        return -1
    if standing.in_bag < position.setup.exchange_min:
        return 0
    return min(standing.in_bag, position.setup.rack_size)
