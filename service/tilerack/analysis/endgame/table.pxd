# What is known of the nodes that have been searched, by a key of the board and both racks.

from libc.stdint cimport INT32_MAX, INT32_MIN

from tilerack.analysis.endgame.state cimport Endgame, Transposition, Value
from tilerack.bits cimport i64, u32, u64


cdef inline Transposition* entry_for(const Endgame* endgame, u64 key) noexcept:
    """A key has two places. If it is in neither, this is the one that cost less work."""
    cdef Transposition* pair = endgame.table + (key & endgame.table_mask & ~1ULL)
    if pair.key == key or pair[1].key == key:
        return pair + (pair.key != key)
    return pair + (pair[1].work < pair.work)


cdef inline bint recall(
    const Endgame* endgame, u64 key, i64 beta, int width, Value* verdict
) noexcept:
    """Whether it is known on which side of `beta` the value lies."""
    cdef const Transposition* entry = entry_for(endgame, key)
    if entry.key != key:
        return False
    if entry.least > INT32_MIN and entry.least >= beta:
        verdict[0] = Value(entry.least, True)
    elif entry.most < INT32_MAX and entry.most < beta:
        verdict[0] = Value(entry.most, True)
    elif entry.width >= width and (
        entry.guess_is_least if entry.guess >= beta else entry.guess_is_most
    ):
        verdict[0] = Value(entry.guess, False)
    else:
        return False
    return True


cdef inline void record(
    Endgame* endgame, u64 key, Value verdict, i64 alpha, i64 beta, int width, u32 move, i64 work
) noexcept:
    cdef Transposition* entry = entry_for(endgame, key)
    cdef bint is_least = verdict.value > alpha, is_most = verdict.value < beta
    if not INT32_MIN < verdict.value < INT32_MAX:
        return
    if entry.key != key:
        entry[0] = Transposition(key, INT32_MIN, INT32_MAX, 0, 0, 0, 0, False, False)
    entry.work += min(work, 1 << 20)
    entry.move = move or entry.move
    if verdict.is_proven:
        entry.least = verdict.value if is_least else entry.least
        entry.most = verdict.value if is_most else entry.most
    else:
        entry.guess, entry.width = verdict.value, width
        entry.guess_is_least, entry.guess_is_most = is_least, is_most
