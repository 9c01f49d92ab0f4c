# A move, in a form that means the same on any rack that can make it.

from tilerack.bits cimport bits_below, i32, i64, u8, u16, u64
from tilerack.game.constants cimport BLANK
from tilerack.lexicon.pairing cimport Setup

cdef extern from *:
    ctypedef unsigned long long Laid "unsigned __int128"

cdef enum:
    PLACE_BITS = 17
    EXCHANGE = 1 << 16  # A place, with the number of tiles less 1 below it.
    PASS = EXCHANGE | 31

# Of two moves the better has the higher `order`, or failing that the lower `laid`.
cdef struct Move:
    # A byte for each tile, the last one lowest. In a play that is twice its letter, plus 1 for a
    # blank. In an exchange it is the tile itself.
    Laid laid
    i64 order  # The rank, and below it the place, inverted.
    i32 score
    u16 hand  # In the rack that it was found for.

cdef struct Place:
    bint is_exchange  # Or a pass.
    int line, first, last


cdef inline i64 place_code(bint is_down, int index, int first, int last) noexcept:
    """Lower wins a tie. Moves are found in nearly this order, which leaves the sort less to do."""
    return is_down << 15 | index << 10 | (first - 1) << 5 | (last - first)


cdef inline Place place_of(const Move* move, const Setup* setup) noexcept:
    cdef i64 code = ~move.order
    cdef int line = (code >> 15 & 1) * setup.rows + (code >> 10 & 31), first = (code >> 5 & 31) + 1
    return Place(code & EXCHANGE != 0, line, first, first + (code & 31))


cdef inline u64 squares_of(const Move* play) noexcept:
    """Those of its main word, in its line."""
    cdef i64 code = ~play.order
    return bits_below((code & 31) + 1) << (code >> 5 & 31) + 1


cdef inline i64 order_of(i64 rank, i64 place) noexcept:
    return (rank + 1) * (1 << PLACE_BITS) - 1 - place


cdef inline i64 rank_of(i64 order) noexcept:
    return order >> PLACE_BITS


cdef inline Move a_pass() noexcept:
    return Move(0, order_of(0, PASS), 0, 0)


cdef inline bint is_play(const Move* move) noexcept:
    return move.order & EXCHANGE != 0


cdef inline bint is_better(const Move* one, const Move* other) noexcept:
    return one.order > other.order or (one.order == other.order and one.laid < other.laid)


cdef inline bint is_same(const Move* one, const Move* other) noexcept:
    """However each was ranked."""
    return one.laid == other.laid and (one.order ^ other.order) & ((1 << PLACE_BITS) - 1) == 0


cdef inline u8 last_tile(Laid laid, const Setup* setup) noexcept:
    """Of a play, as it lies on the board."""
    return setup.tile_of[<u8> laid >> 1] | BLANK * (<u8> laid & 1)
