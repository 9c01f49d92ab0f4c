"""Which cell to guess at next, and which letter to try in it."""

from libc.math cimport sqrt
from libc.string cimport memset

from tilerack.bits cimport LETTER_SLOTS, bit, count_bits, lowest_bit, scramble, u8
from tilerack.game.constants cimport MAX_SIDE
from tilerack.lexicon.shelves cimport CHUNK, word_at
from tilerack.puzzles.crossword.runs cimport MAX_RUNS, NO_RUN, Chunk, Domain, Run, chunks_of

cdef enum:
    SAMPLE = 200  # Words of a run. Finding the familiar ones takes three times as many.
    MORE_LETTERS = 3  # Added to each cell's, so that weights count for more.
    OPERATIONS_A_STEP = 8

# Until dead ends say otherwise, long runs are the hard ones. That matters most in a hard grid.
cdef float LENGTH_WEIGHT = 0.3, HARD_LENGTH_WEIGHT = 5
cdef float UNSAMPLED = 1e-4  # The share of a letter that the sample missed.


cdef int most_urgent_cell(Grid* grid, const Taste* taste) noexcept:
    """The one with the fewest letters for the weight of its runs, or -1 if all have one letter."""
    cdef float weights[MAX_RUNS + 1]
    cdef float urgency, most = 0
    cdef int run, cell, count, best = -1
    cdef float length_weight = LENGTH_WEIGHT if taste.is_for_familiar else HARD_LENGTH_WEIGHT
    weights[NO_RUN] = 0
    for run in range(grid.run_count):
        count = grid.runs[run].shelf.length
        weights[run] = grid.runs[run].weight + length_weight * count * count
    for cell in range(grid.cell_count):
        if (count := count_bits(grid.frame.letters[cell])) > 1:
            urgency = weights[grid.runs_of[cell][0]] + weights[grid.runs_of[cell][1]]
            urgency /= count + MORE_LETTERS
            if urgency > most:
                best, most = cell, urgency
    grid.steps.left -= (grid.cell_count + grid.run_count) // OPERATIONS_A_STEP
    return best


cdef int likeliest_letter(Grid* grid, int cell, Taste* taste) noexcept:
    """The one that leaves the most ways to fill the cell's runs and theirs, give or take."""
    cdef u64 letters = grid.frame.letters[cell]
    cdef float shares[2][LETTER_SLOTS]
    cdef int side, letter, best = 0
    cdef double noise, score, most = -1
    for side in range(2):
        _share_out(grid, cell, side, True, taste, shares[side])
    while letters:
        letter = lowest_bit(letters)
        taste.chance = scramble(taste.chance)
        noise = (taste.chance >> 11) / <double> bit(53)
        noise = noise / (1 - noise) if taste.is_for_variety else sqrt(sqrt(noise))
        score = noise * shares[0][letter] * shares[1][letter]
        if score > most:
            best, most = letter, score
        letters &= letters - 1
    return best


cdef void cross_shares(Grid* grid, int run, int place, const Taste* taste, float* shares) noexcept:
    """Each letter's share of the words that cross a run at this place."""
    cdef int cell = grid.runs[run].cells[place]
    _share_out(grid, cell, grid.runs_of[cell][0] == run, False, taste, shares)


cdef void _share_out(
    Grid* grid, int cell, int side, bint by_crossings, const Taste* taste, float* shares
) noexcept:
    """Each letter's share of the words of one of a cell's runs, going by a sample of them."""
    cdef int number = grid.runs_of[cell][side], place = grid.places_of[cell][side], at, size = 0
    if number == NO_RUN or not grid.frame.domains[number]:
        for at in range(LETTER_SLOTS):
            shares[at] = 1
        return
    cdef const Run* run = &grid.runs[number]
    cdef float crossings[MAX_SIDE][LETTER_SLOTS]
    cdef u8 places[MAX_SIDE]
    for at in range(run.shelf.length if by_crossings else 0):
        if at != place and count_bits(grid.frame.letters[run.cells[at]]) > 1:
            cross_shares(grid, number, at, taste, crossings[size])
            places[size] = at
            size += 1

    cdef const Domain* domain = grid.frame.domains[number]
    cdef const Chunk* chunk = chunks_of(domain, run.shelf.length)
    cdef int sample = 3 * SAMPLE if taste.is_for_familiar else SAMPLE
    cdef int most = max(sample // <int> domain.chunk_count, 1), count, turn, operations = 0
    cdef const u8* first
    cdef const u8* word
    cdef int length = run.shelf.length
    cdef u64 words
    cdef double worth, weight, total = 1e-300
    cdef double sums[LETTER_SLOTS]
    memset(sums, 0, sizeof(sums))
    for _ in range(domain.chunk_count):
        count = min(count_bits(chunk.words), most)
        first = word_at(run.shelf, chunk.index * CHUNK)
        worth = run.appeals[chunk.index] if taste.is_for_familiar else 1
        worth *= <double> count_bits(chunk.words) / count
        turn = (taste.chance + 23 * chunk.index) % CHUNK  # So that the sample starts anywhere.
        words = chunk.words >> turn | chunk.words << (CHUNK - turn) % CHUNK
        operations += 4 + count * (3 + size)
        for _ in range(count):
            word = first + (lowest_bit(words) + turn) % CHUNK * length
            words &= words - 1
            weight = worth
            for at in range(size):
                weight *= crossings[at][word[places[at]]]
            sums[word[place]] += weight
            total += weight
        chunk += 1
    for at in range(LETTER_SLOTS):
        shares[at] = sums[at] * (1 / total) + UNSAMPLED
    grid.steps.left -= 8 + operations // OPERATIONS_A_STEP
