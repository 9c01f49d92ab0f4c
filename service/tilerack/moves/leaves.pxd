# Leave values, in a hash table from the key of some tiles to thousandths of a point.
#
# A key is the sum of a random number for each tile. A table of *whole* values has each leave's
# worth outright. A table of *parts* has what each group of tiles adds beyond its smaller groups, so
# a leave is worth the sum over every choice of its tiles. What a table lacks is worth nothing.
#
# A key has two places (cuckoo hashing), so a lookup reads both and has no branch to guess.

from tilerack.bits cimport i32, i64, u64
from tilerack.game.constants cimport BLANK
from tilerack.lexicon.pairing cimport Setup
from tilerack.moves.rack cimport Rack

cdef enum:
    SCALE = 1000

cdef packed struct Entry:
    u64 key  # 0 if the entry is free.
    i32 worth

cdef struct Leaves:
    const Entry* entries
    u64 size
    bint has_parts
    u64 tile_keys[BLANK + 1]


cdef class LeaveTable:
    cdef object memory
    cdef Leaves leaves


# Both give the worth of what is kept, for each hand that might be played.
cdef void worth_by_table(
    i32* by_hand, const Rack* rack, const Leaves* leaves, u64* scratch
) noexcept
cdef void worth_at_the_end(
    i32* by_hand, const Rack* rack, const Setup* setup, i64 opponent_holds
) noexcept
