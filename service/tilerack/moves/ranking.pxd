# The best moves so far, in memory that the caller owns.

from libc.stdint cimport INT64_MIN

from tilerack.bits cimport i32, i64, u16
from tilerack.moves.move cimport Laid, Move

cdef struct Ranking:
    Move* moves  # Unordered until `keep` are in, and from then on a heap, the worst on top.
    i64 size, keep  # With none to keep, `size` just counts the moves that are not below the floor.
    i64 floor  # No move of a lower order can get in.
    i64 offered


cdef void admit(Ranking* ranking, const Move* move) noexcept
cdef void sort_ranking(Ranking* ranking, Move* spare) noexcept


cdef inline void start_ranking(Ranking* ranking, Move* moves, i64 keep) noexcept:
    ranking[0] = Ranking(moves, 0, keep, INT64_MIN // 2, 0)


cdef inline void offer(Ranking* ranking, Laid laid, i64 order, i32 score, u16 hand) noexcept:
    cdef Move move
    cdef Move* spot = &move
    ranking.offered += 1
    if order < ranking.floor:
        return
    if ranking.size + 1 < ranking.keep:  # The usual case, when every move is wanted.
        spot = ranking.moves + ranking.size
        ranking.size += 1
    spot.laid, spot.order, spot.score, spot.hand = laid, order, score, hand
    if spot == &move:
        admit(ranking, &move)
