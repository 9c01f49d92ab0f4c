# A ruleset and a lexicon, paired up and laid out for the kernels.
#
# The two number their letters differently. In the kernels a *tile* is always the ruleset's byte,
# and a *letter* always the lexicon's number, with 0 for a tile that the lexicon does not know.

from tilerack.bits cimport LETTER_SLOTS, i32, lowest_bit, u8, u32, u64
from tilerack.formats.json_text cimport Name
from tilerack.game.constants cimport MAX_RACK, MAX_SIDE
from tilerack.lexicon.anagram_index cimport Anagrams
from tilerack.lexicon.graph cimport (
    Graph, ends_word, follow_all, letters_making_words, number_of
)

cdef enum:
    TILE_SLOTS = 0x80
    LINE_SLOTS = MAX_SIDE + 2

cdef struct Square:  # One with a tile has nothing else set.
    u64 fits  # The letters that a new tile may have. None, on a wall or a blocked square.
    u64 cross_letters  # The same, going only by the word that it would make the other way.
    u64 after_run  # The letters that can go on from the run before it, if that starts a word.
    u64 run_key  # The run before it, in the anagram index. An empty run is 0 in these three.
    u32 run_edge  # The GADDAG, after reading that run backwards.
    i32 run_points
    i32 cross_points  # Of the tiles in the word the other way.
    u8 tile, letter
    u8 letter_times, word_times

# A row or a column. Its squares count from 1, so that there is a wall at each end to stop at.
cdef struct Line:
    u64 playable  # Squares that are neither walls nor blocked.
    u64 filled  # Squares with a tile.
    u64 crossed  # Empty squares where a tile would also make a word the other way.
    u64 anchors  # `position.pyx` says what they are.
    Line* previous  # What a play copied it from, and how many tiles the board had then.
    int tile_count_before
    u8 number  # Among all lines: the rows, then the columns.
    u8 index  # Among those that run its way.
    u8 first_crossing  # The number of the line that crosses its first square.
    u8 is_down, length
    Square squares[LINE_SLOTS]

cdef struct Setup:
    const u32* cells
    const u32* guides
    u32 forward_root
    u32 gaddag  # As an edge.
    const u32* added_cells  # The graph of the words that a request adds, or NULL.
    const u32* added_guides
    u32 added_root, first_added
    const u8* offensive  # By word number, or NULL.
    const u32* rating_ranks  # Likewise.
    # The words that no search is to find:
    bint leaves_some_out, leaves_offensive_out
    u32 lowest_rank
    const u32* removed  # Their numbers, in order.
    u32 removed_count
    const Anagrams* anagrams
    u64 playable  # The letters that have a tile.
    u64 compounds  # The tiles of several letters.
    u8 letter_of[TILE_SLOTS]  # By tile.
    i32 tile_values[TILE_SLOTS]
    u8 tile_of[LETTER_SLOTS]  # By letter.
    i32 values[LETTER_SLOTS]
    int rows, cols, line_count, rack_size, exchange_min
    bint is_mirrored
    i32 bingo[MAX_RACK + 1]
    int scoreless_limit, pass_limit  # So many in a row end a search's game. 0 is no limit.
    int scoreless_at_zero  # Where the count starts. Below 0 if a game cannot stall at 0-0.
    bint counts_leftovers, has_last_turns
    const Line* empty_lines  # The rows, then the columns.
    Name names[LETTER_SLOTS]  # By tile: as in a word, CH.
    Name spellings[TILE_SLOTS]  # By tile: as in a rack or a play, [ch].


cdef class Pairing:
    cdef readonly object ruleset, lexicon
    cdef Graph graph
    cdef object anagram_index, inoffensive
    cdef bytearray line_memory
    cdef Setup setup

    cdef u64 letters_of(self, u64 tiles) noexcept
    cdef int check_board(self, bytes squares) except -1
    cdef int check_rack(self, bytes tiles) except -1


cdef inline bint is_added(const Setup* setup, const u8* word, int length) noexcept:
    cdef const u32* cells = setup.added_cells
    return cells != NULL and ends_word(follow_all(cells, setup.added_root << 1, word, length))


cdef inline u32 number_in(const Setup* setup, const u8* word, int length) noexcept:
    """The word must be in the list."""
    if is_added(setup, word, length):
        return setup.first_added + number_of(
            setup.added_cells, setup.added_guides, setup.added_root, word, length
        )
    return number_of(setup.cells, setup.guides, setup.forward_root, word, length)


cdef inline bint is_offensive(const Setup* setup, const u8* word, int length) noexcept:
    return setup.offensive and setup.offensive[number_in(setup, word, length)]


cdef inline bint is_removed(const Setup* setup, u32 number) noexcept:
    cdef u32 low = 0, high = setup.removed_count, middle
    while low < high:
        middle = (low + high) // 2
        if setup.removed[middle] == number:
            return True
        if setup.removed[middle] < number:
            low = middle + 1
        else:
            high = middle
    return False


cdef inline bint is_left_out(const Setup* setup, u32 number) noexcept:
    if not setup.leaves_some_out:
        return False
    if setup.leaves_offensive_out and setup.offensive[number]:
        return True
    if setup.lowest_rank and setup.rating_ranks[number] < setup.lowest_rank:
        return True
    return is_removed(setup, number)


cdef inline bint is_word_left_out(const Setup* setup, const u8* word, int length) noexcept:
    return setup.leaves_some_out and is_left_out(setup, number_in(setup, word, length))


cdef inline u64 added_letters(const Setup* setup, const u8* word, int length, int gap) noexcept:
    """Those that make an added word in this place of it."""
    if not setup.added_cells:
        return 0
    return letters_making_words(setup.added_cells, setup.added_root, word, length, gap)


cdef inline u64 wanted_letters(
    const Setup* setup, u64 letters, u8* word, int length, int gap
) noexcept:
    """Of those that make a word in this place, the ones to find. It writes over the place."""
    cdef u64 untried = letters & setup.playable, wanted = 0
    while untried:
        word[gap] = lowest_bit(untried)
        wanted |= <u64> (not is_word_left_out(setup, word, length)) << word[gap]
        untried &= untried - 1
    return wanted


cdef inline int letters_around(const Line* line, int gap, u8* word, int* at) noexcept:
    """Copies the letters on both sides of an empty square, with room `at` it. Returns how many."""
    cdef int first = gap, length = 0
    while line.filled >> (first - 1) & 1:
        first -= 1
    at[0] = gap - first
    while first + length == gap or line.filled >> (first + length) & 1:
        word[length] = line.squares[first + length].letter
        length += 1
    return length


cdef inline int crossing_number(const Line* line, int square) noexcept:
    return line.first_crossing + square - 1
