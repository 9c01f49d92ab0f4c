from tilerack.bits cimport i64, u8, u32, u64
from tilerack.engine.moves.scoring cimport Slot
from tilerack.engine.moves.state cimport Search
from tilerack.engine.moves.subracks cimport Subrack, Subracks
from tilerack.engine.pairing cimport Line
from tilerack.lexicon.anagram_index cimport Anagrams

cdef enum:
    MAX_LOOKUP_RACK = 9  # Beyond these there are so many subracks, or letters to try, that walking
    MAX_LOOKUP_BLANKS = 3  # the graph is quicker.
    MEMOS = 512
    MEMO_WORDS = 8192

cdef struct Memo:  # The words that some letters make with some blanks.
    u64 key
    u32 start, stop


cdef class Lookup:
    cdef Search* search
    cdef const Subracks* subracks
    cdef const Anagrams* anagrams

    cdef const Line* line
    cdef int first, length
    cdef Slot slot

    cdef Memo memos[MEMOS]
    cdef bytearray word_memory
    cdef u32* words  # Offsets in the index.
    cdef u32 word_count
    cdef bint is_full

    @staticmethod
    cdef Lookup create(Search* search, const Subracks* subracks)
    cdef void fill(self, const Line* line, int first, int last) noexcept
    cdef int choose_subracks(self, const Subrack** chosen, u64 through) noexcept
    cdef void try_subrack(self, const Subrack* subrack, u64 key) noexcept
    cdef void spell_blanks(self, const Subrack* subrack, u64 key, int blanks, u64 letters) noexcept
    cdef void read_bucket(self, const Subrack* subrack, u64 key) noexcept
    cdef void try_word(self, const Subrack* subrack, const u8* word) noexcept
