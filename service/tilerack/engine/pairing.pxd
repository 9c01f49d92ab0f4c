# A ruleset and a lexicon, paired up and laid out for the kernels.
#
# The two number their letters differently. In the kernels a *tile* is always the ruleset's byte,
# and a *letter* always the lexicon's number, with 0 for a tile that the lexicon does not know.

from tilerack.bits cimport LETTER_SLOTS, i32, u8, u32, u64
from tilerack.engine.json_text cimport Name
from tilerack.game.constants cimport MAX_RACK, MAX_SIDE
from tilerack.lexicon.anagram_index cimport Anagrams
from tilerack.lexicon.graph cimport Graph

cdef enum:
    TILE_SLOTS = 0x80
    LINE_SLOTS = MAX_SIDE + 2

# A row or a column. Its squares count from 1, so that there is a wall at each end to stop at.
cdef struct Line:
    u64 filled  # Squares with a tile.
    u64 crossed  # Empty squares where a tile would also make a word the other way.
    u64 anchors  # Set by `lines.pyx`, which says what they are.
    u64 fits[LINE_SLOTS]  # Letters that a new tile may have. None, on a wall or blocked square.
    i32 points[LINE_SLOTS]  # The tile's value. For a crossed square, that of the cross-word so far.
    u32 run_edges[LINE_SLOTS]  # At the end of a run: the GADDAG, after reading the run backwards.
    i32 dearest[LINE_SLOTS]  # The highest value of a rack tile that fits. Set by `slots.pyx`.
    u8 letters[LINE_SLOTS]
    u8 letter_times[LINE_SLOTS]
    u8 word_times[LINE_SLOTS]
    u8 must_cover  # A square that plays have to cover, or 0.
    u8 index
    u8 is_down

cdef struct Setup:
    const u32* cells
    u32 gaddag  # As an edge.
    const Anagrams* anagrams
    u64 playable  # The letters that have a tile.
    u8 letter_of[TILE_SLOTS]  # By tile.
    i32 tile_values[TILE_SLOTS]
    u8 tile_of[LETTER_SLOTS]  # By letter.
    i32 values[LETTER_SLOTS]
    int rows, cols, start_row, start_col, rack_size
    bint is_mirrored
    i32 bingo[MAX_RACK + 1]
    const Line* empty_lines  # The rows, then the columns.
    Name names[LETTER_SLOTS]  # By tile: as in a word, CH.
    Name spellings[TILE_SLOTS]  # By tile: as in a rack or a play, [ch].


cdef class Pairing:
    cdef readonly object ruleset, lexicon
    cdef Graph graph
    cdef object anagram_index
    cdef bytearray line_memory
    cdef Setup setup

    cdef u64 letters_of(self, u64 tiles) noexcept
    cdef int check_tiles(self, bytes tiles) except -1
