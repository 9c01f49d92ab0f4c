"""How much equity a turn gave up, for each rack from which it might have been made."""

from tilerack.bits cimport count_bits, i64, u8, u32
from tilerack.lexicon.pairing cimport Pairing
from tilerack.moves.generate cimport distinct_lines, find_best, take_rack, value_leaves
from tilerack.moves.leaves cimport SCALE, LeaveTable
from tilerack.moves.move cimport Move, order_of, rank_of
from tilerack.moves.ranking cimport start_ranking
from tilerack.moves.search cimport Moves
from tilerack.moves.state cimport Search

cdef enum:
    STEPS_PER_RACK = 300


cdef class Regret:
    cdef Moves moves  # Only for its position and its workspace.
    cdef LeaveTable table
    cdef object turn

    def __cinit__(self, Pairing pairing not None, LeaveTable table not None, turn, budget):
        a_rack = bytes([1]) * pairing.setup.rack_size
        self.moves = Moves(pairing, turn.board.squares, a_rack, 1, budget)
        self.table, self.turn = table, turn

    def of(self, bytes others not None):
        """The points, and the leave, if the rack had these tiles beside those that were played.

        An exchange is taken to have been the best of its size.
        """
        cdef Search* search = &self.moves.workspace.search
        cdef bytes used = self.turn.used, rack = bytes(sorted(used + others))
        cdef u32 hand
        cdef Move best
        self.moves.workspace.pairing.check_rack(rack)
        take_rack(search, rack, len(rack))
        value_leaves(search, &self.table.leaves, max(self.turn.in_bag, 1), 0)
        hand = _hand_of(search, used) if used else _best_exchange(search, self.turn.exchanged)
        cdef i64 rank = <i64> self.turn.score * SCALE + search.leave_worth[hand]
        best.order = order_of(rank, 0)
        start_ranking(&search.ranking, &best, 1)
        search.ranking.floor = best.order
        find_best(search, &self.moves.position, distinct_lines(&self.moves.position))
        self.moves.workspace.meter.spend(STEPS_PER_RACK)
        leave = bytes([rack[at] for at in range(len(rack)) if not hand >> at & 1])
        return <double> (rank_of(best.order) - rank) / SCALE, leave


cdef u32 _hand_of(const Search* search, bytes tiles):
    cdef u32 hand = 0
    cdef u8 tile
    cdef int at
    for tile in tiles:
        for at in range(search.rack.size):
            if search.rack.tiles[at] == tile and not hand >> at & 1:
                hand |= 1 << at
                break
    return hand


cdef u32 _best_exchange(const Search* search, int size) noexcept:
    cdef u32 hand, best = search.rack.whole
    for hand in range(search.rack.whole):
        if count_bits(hand) == size and (
            best == search.rack.whole or search.leave_worth[hand] > search.leave_worth[best]
        ):
            best = hand
    return best
