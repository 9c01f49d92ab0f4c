from tilerack.bits cimport LETTER_SLOTS, i32, i64, u8, u32, u64
from tilerack.lexicon.pairing cimport Pairing, Setup
from tilerack.words.combinations cimport Combinations
from tilerack.work.meter cimport Meter, Steps

cdef enum Sort:
    BY_ALPHA, BY_LENGTH, BY_SCORE, BY_RATING, BY_COMBINATIONS, BY_CHANCE

cdef struct Match:  # Lower is better.
    u64 key
    u32 order, number  # Together these are alphabetical.

# Everything is by the lexicon's letters.
cdef struct Query:
    const u32* cells
    const u32* guides
    const u32* node_lengths
    const i32* values
    const u32* rating_ranks  # By word number, or NULL.
    const u32* bases  # Likewise. If it is set, a word that has one does not match.
    const Setup* setup
    void* graph
    u32 lowest_rank, highest_rank
    int distinct  # How many different letters, or 0 for any.

    u64 lengths  # Bit n: words of n letters are wanted.
    u64 places[LETTER_SLOTS]  # The letters allowed at each depth.
    u8 supply[LETTER_SLOTS]  # Copies that there are tiles for. More take blanks.
    u64 given_letters  # Those that there is a tile for.
    u8 at_least[LETTER_SLOTS]
    u8 at_most[LETTER_SLOTS]
    u8 used[LETTER_SLOTS]  # On the path so far.
    u8 word[LETTER_SLOTS]
    bint has_shape
    u8 first_like[LETTER_SLOTS]  # By depth, where the shape first has the same letter.

    # The pattern is an automaton whose state is a set: bit n says that n places may have matched.
    int pattern_size
    u64 runs
    u64 advances[LETTER_SLOTS]  # By letter, the states that it moves on from.
    u64 next_letters[LETTER_SLOTS]  # By state.
    u64 still_needed[LETTER_SLOTS]  # By state, the letters that the rest of the pattern spells out.

    Sort sort
    bint is_reversed
    u64 seed
    Match* matches
    i64 size, capacity, keep
    Match cutoff  # Only a better one can make the page.
    i64 total
    Steps* steps
    void* combinations


cdef class Words:
    cdef Pairing pairing
    cdef Meter meter
    cdef bytearray match_memory
    cdef Combinations combinations
    cdef Query query
