# Leave values, in a hash table from the key of some tiles to thousandths of a point.
#
# A key is the sum of a random number for each tile. A table of *whole* values has each leave's
# worth outright. A table of *parts* has what each group of tiles adds beyond its smaller groups, so
# a leave is worth the sum over every choice of its tiles. What a table lacks is worth nothing.

from tilerack.bits cimport i32, i64, scramble, u32, u64
from tilerack.engine.moves.state cimport Rack
from tilerack.engine.pairing cimport Setup
from tilerack.game.constants cimport BLANK

cdef enum:
    SCALE = 1000

cdef packed struct Entry:
    u64 key  # 0 if the entry is free.
    i32 worth


cdef class LeaveTable:
    cdef object memory
    cdef Entry* entries
    cdef u64 mask
    cdef bint has_parts
    cdef u64 tile_keys[BLANK + 1]

    cdef Entry* find(self, u64 key) noexcept
    cdef void fill(self, i32* worth, u64* keys, const unsigned char* tiles, int count) noexcept


cdef class Outlook:
    cdef LeaveTable table
    cdef i64 going_out
    cdef int most_exchanged

    cdef bytearray worth_by_hand(self, const Rack* rack, const Setup* setup)


cdef inline u64 tile_key(int tile) noexcept:
    return scramble(1000 + tile)
