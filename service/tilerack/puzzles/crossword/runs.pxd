# What is still possible in a grid: a set of letters for each cell, and of words for each run.
#
# After `propagate` has succeeded, every word of a run fits its cells, and every letter of a cell
# is in a word of each of its runs. Only a run with many words is spared the second check, which
# would be slow and would seldom strike out a letter.
#
# All of it lives on one stack. A guess pushes a copy of the `Frame`, a run's words are copied when
# they first change under that frame, and taking the guess back only moves the top down.
#
# `conflicts` is a conflict set: the guesses that have struck words out, with a bit for each depth.

from tilerack.bits cimport i64, u8, u16, u32, u64
from tilerack.game.constants cimport MAX_SIDE
from tilerack.lexicon.shelves cimport Shelf
from tilerack.work.meter cimport Steps

cdef enum:
    MAX_CELLS = MAX_SIDE * MAX_SIDE
    MAX_RUNS = 2 * MAX_SIDE * ((MAX_SIDE + 1) // 3)
    NO_RUN = MAX_RUNS

cdef struct Chunk:  # Of a shelf.
    u64 words
    u32 index

cdef struct Domain:  # One run's words. `letters_seen` has one for each cell, and the chunks follow.
    u32 chunk_count
    u32 word_count
    u64 conflicts
    u64 letters_seen[1]  # The cells' letters when the words were last made to fit them.

cdef struct Run:
    const Shelf* shelf
    const float* appeals  # For each chunk of the shelf. Familiar words have more.
    u16 cells[MAX_SIDE]
    float weight  # Grows with each dead end that it causes.
    bint is_queued
    u64 conflicts  # Of what has changed since it was queued, or of its one word.
    # Once it has one word:
    u8 word[MAX_SIDE]
    u32 rank, family
    bint is_avoided

cdef struct Frame:
    u64* letters  # By cell.
    Domain** domains  # By run. NULL once it has its word.
    int settled_count

cdef struct Grid:
    int cell_count, run_count
    Run runs[MAX_RUNS + 1]
    u16 runs_of[MAX_CELLS][2]
    u8 places_of[MAX_CELLS][2]
    u16 settled[MAX_RUNS]  # The runs that have their word, in order.
    u16 queue[MAX_RUNS]
    int queue_size
    const u32* ranks  # Of ratings, by word number. This and the next may be NULL.
    const u32* families
    bint allows_relatives
    # The words of any earlier fill, and that of the run `chosen`, may be relatives anyway.
    const u8* old
    int chosen
    const u32* avoided  # Word numbers, of which a fill may have only `most_avoided`.
    int avoided_count, most_avoided
    Frame frame
    char* top
    char* ceiling
    bint is_out_of_room
    u64 conflicts  # Of the last dead end.
    Steps* steps


cdef void* push(Grid* grid, i64 size) noexcept
cdef bint push_frame(Grid* grid) noexcept
cdef Domain* push_domain(Grid* grid, int length, u32 chunk_count) noexcept
cdef void enqueue(Grid* grid, int run, u64 conflicts) noexcept
cdef bint restrict(Grid* grid, int cell, u64 letters, u64 conflicts) noexcept
cdef void keep_first_words(Grid* grid, int run, u32 count) noexcept
cdef bint propagate(Grid* grid) noexcept


cdef inline void settle(Grid* grid, int run) noexcept:
    grid.settled[grid.frame.settled_count] = run
    grid.frame.settled_count += 1
    grid.frame.domains[run] = NULL


cdef inline void describe(const Grid* grid, Run* run, u32 word_number) noexcept:
    run.rank = grid.ranks[word_number] if grid.ranks else 0
    run.family = grid.families[word_number] if grid.families else 0
    run.is_avoided = False
    cdef int at
    for at in range(grid.avoided_count):
        run.is_avoided |= grid.avoided[at] == word_number
    grid.steps.left -= grid.avoided_count // 8


cdef inline Chunk* chunks_of(const Domain* domain, int length) noexcept:
    return <Chunk*> (<u64*> domain.letters_seen + length)
