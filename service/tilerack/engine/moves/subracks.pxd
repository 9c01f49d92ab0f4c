# Every hand that the rack can play, grouped by size.

from tilerack.bits cimport i32, i64, u8, u16, u64
from tilerack.engine.moves.state cimport Search
from tilerack.game.constants cimport MAX_RACK
from tilerack.lexicon.anagram_index cimport Anagrams, Filter, filter_for, may_have

cdef struct Subrack:
    u64 key  # Of its real tiles, in the anagram index.
    u64 letters
    i64 rank  # If it were played on plain squares, with nothing to add.
    i32 face  # Its tiles' values, times the search's scale.
    u16 hand
    u8 blanks
    u8 may_stand_alone  # Whether it may spell a word with no tiles from the board.

cdef struct Best:  # The most that any subrack of a kind reaches.
    i64 rank, face

cdef struct Subracks:
    Subrack* items
    int largest
    int starts[MAX_RACK + 2]  # By size.
    Best best[2][MAX_RACK + 1]  # By whether the slot has tiles in it already, and by size.


cdef bytearray list_subracks(Subracks* subracks, Search* search)


cdef inline bint may_spell(const Subrack* subrack, u64 through, const Anagrams* anagrams) noexcept:
    """False if it certainly makes no word with the tiles whose key is `through`."""
    cdef const Filter* filter = filter_for(anagrams, subrack.blanks)
    return (subrack.blanks > 1) | may_have(filter, subrack.key + through)
