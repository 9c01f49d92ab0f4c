# The best moves so far.

from tilerack.bits cimport i32, i64, u16

cdef extern from *:
    ctypedef unsigned long long Laid "unsigned __int128"

cdef enum:
    PLACE_BITS = 17
    EXCHANGE = 1 << 16

# Of two moves the better has the higher `order`, or failing that the lower `laid`.
cdef struct Move:
    Laid laid  # A byte for each new tile, the last one lowest: twice its letter, plus 1 if a blank.
    i64 order  # The rank, and below it the place, inverted.
    i32 score
    u16 hand

cdef struct Place:
    bint is_exchange, is_down
    int row, col, length

cdef struct Ranking:
    Move* moves  # Owned. Unordered until `keep` are in, and from then on a heap, the worst on top.
    i64 size, capacity, keep
    i64 floor  # No move of a lower order can get in.
    i64 offered
    bint out_of_memory


cdef void start_ranking(Ranking* ranking, i64 keep) noexcept
cdef void admit(Ranking* ranking, const Move* move) noexcept
cdef int sort_ranking(Ranking* ranking) except -1


cdef inline i64 place_code(bint is_down, int line, int start, int length) noexcept:
    """Lower wins a tie. Moves are found in nearly this order, which leaves the sort less to do."""
    return is_down << 15 | line << 10 | start << 5 | (length - 1)


cdef inline Place place_of(const Move* move) noexcept:
    cdef i64 code = ~move.order
    cdef bint is_down = code >> 15 & 1
    cdef int line = code >> 10 & 31, start = code >> 5 & 31
    cdef int row = start if is_down else line, col = line if is_down else start
    return Place(code & EXCHANGE != 0, is_down, row, col, (code & 31) + 1)


cdef inline i64 order_of(i64 rank, i64 place) noexcept:
    return (rank + 1) * (1 << PLACE_BITS) - 1 - place


cdef inline i64 rank_of(i64 order) noexcept:
    return order >> PLACE_BITS


cdef inline void offer(Ranking* ranking, Laid laid, i64 order, i32 score, u16 hand) noexcept:
    cdef Move move
    cdef Move* spot = &move
    ranking.offered += 1
    if order < ranking.floor:
        return
    if ranking.size + 1 < ranking.capacity:  # The usual case, when every move is wanted.
        spot = ranking.moves + ranking.size
        ranking.size += 1
    spot.laid, spot.order, spot.score, spot.hand = laid, order, score, hand
    if spot == &move:
        admit(ranking, &move)
