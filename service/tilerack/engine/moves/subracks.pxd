# Every hand that the rack can play, grouped by size.

from tilerack.engine.moves.state cimport Search
from tilerack.engine.rules cimport MAX_RACK
from tilerack.lexicon.bits cimport i32, i64, u8, u16, u64

cdef struct Subrack:
    u64 key  # Of its real tiles, in the anagram index.
    u64 letters
    i64 rank  # If it were played on plain squares, with nothing to add.
    i32 face  # Its tiles' values, times the search's scale.
    u16 hand
    u8 blanks
    u8 may_stand_alone  # False if it certainly makes no word without tiles from the board.

cdef struct Best:  # The most that any subrack of a kind reaches.
    i64 rank, face

cdef struct Subracks:
    Subrack* items
    int starts[MAX_RACK + 2]  # By size.
    Best best[2][MAX_RACK + 1]  # By whether the slot has tiles in it already, and by size.


cdef bytearray list_subracks(Subracks* subracks, Search* search)
