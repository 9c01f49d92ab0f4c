"""Keeps the best so many moves, and sorts them at the end."""

from libc.string cimport memcpy, memset

from tilerack.bits cimport highest_bit, u32, u64
from tilerack.moves.move cimport is_better

cdef enum:
    FEW = 16  # Up to here, insertion sort wins.
    MOST_DIGIT_BITS = 10

cdef struct Digits:  # Which bits one level of the sort goes by: of `order`, or else of `laid`.
    bint are_of_order
    i64 best
    int shift
    u32 count


cdef void admit(Ranking* ranking, const Move* move) noexcept:
    """The slow half of `offer`: the array is about to be full, or is a heap already."""
    cdef i64 at
    if not ranking.keep:
        ranking.size += 1
        return
    if ranking.size < ranking.keep:
        ranking.moves[ranking.size] = move[0]
        ranking.size += 1
        if ranking.size < ranking.keep:
            return
        for at in range(ranking.size // 2 - 1, -1, -1):
            _sink(ranking, at, ranking.moves[at])
    elif is_better(move, ranking.moves):
        _sink(ranking, 0, move[0])
    ranking.floor = ranking.moves[0].order


cdef void _sink(Ranking* ranking, i64 at, Move move) noexcept:
    cdef Move* heap = ranking.moves
    cdef i64 worse = 2 * at + 1
    while worse < ranking.size:
        worse += worse + 1 < ranking.size and is_better(heap + worse, heap + worse + 1)
        if not is_better(&move, heap + worse):
            break
        heap[at] = heap[worse]
        at, worse = worse, 2 * worse + 1
    heap[at] = move


cdef void sort_ranking(Ranking* ranking, Move* spare) noexcept:
    """Best first. `spare` has room for as many moves. Nothing may be offered afterwards."""
    _sort(ranking.moves, spare, ranking.size)


cdef void _sort(Move* moves, Move* spare, i64 count) noexcept:
    """A radix sort, which at each level splits on the highest bits that differ."""
    cdef u32 ends[1 << MOST_DIGIT_BITS]
    cdef u32 digit, start = 0
    cdef i64 at
    cdef Digits digits
    if count <= FEW:
        _insertion_sort(moves, count)
        return
    digits = _choose_digits(moves, count)
    memset(ends, 0, digits.count * sizeof(u32))
    for at in range(count):
        ends[_digit(moves + at, &digits)] += 1
    for digit in range(digits.count):
        ends[digit], start = start, start + ends[digit]
    for at in range(count):
        digit = _digit(moves + at, &digits)
        spare[ends[digit]] = moves[at]
        ends[digit] += 1
    memcpy(moves, spare, count * sizeof(Move))
    start = 0
    for digit in range(digits.count):
        if ends[digit] - start > FEW:
            _sort(moves + start, spare, ends[digit] - start)
        start = ends[digit]
    _insertion_sort(moves, count)  # One pass mends all the small groups.


cdef inline Digits _choose_digits(const Move* moves, i64 count) noexcept:
    """About as many digits as moves. No two moves are equal, so something always differs."""
    cdef int bits = min(highest_bit(count) + 1, MOST_DIGIT_BITS), top
    cdef i64 at, best = moves.order, worst = moves.order
    cdef Laid differing = 0
    for at in range(count):
        best, worst = max(best, moves[at].order), min(worst, moves[at].order)
        differing |= moves[at].laid ^ moves.laid
    if best != worst:
        top = highest_bit(best - worst)
    elif differing >> 64:
        top = 64 + highest_bit(<u64> (differing >> 64))
    else:
        top = highest_bit(<u64> differing)
    return Digits(best != worst, best, max(top + 1 - bits, 0), 1 << bits)


cdef inline u32 _digit(const Move* move, const Digits* digits) noexcept:
    if digits.are_of_order:
        return (digits.best - move.order) >> digits.shift
    return <u32> (move.laid >> digits.shift) & (digits.count - 1)


cdef inline void _insertion_sort(Move* moves, i64 count) noexcept:
    cdef i64 at, to
    cdef Move move
    for at in range(1, count):
        if not is_better(moves + at, moves + at - 1):
            continue
        move, to = moves[at], at
        while to and is_better(&move, moves + to - 1):
            moves[to] = moves[to - 1]
            to -= 1
        moves[to] = move
