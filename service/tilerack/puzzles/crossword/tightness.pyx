"""Estimates how hard a grid is to fill. `tightness.pxd` says how."""

from libc.math cimport log
from libc.string cimport memset

from tilerack.bits cimport LETTER_SLOTS, i64, u64
from tilerack.lexicon.shelves cimport word_at

cdef enum:
    UNIT = 32  # Of tightness, in a natural logarithm of 1.
    SAMPLE = 500  # Words of each length.
    WINDOW = 4
    SLACK = 400  # A window costs nothing once it is so far below 0.
    SOFTNESS = 4000

cdef double EASE = 0.22  # How far below 0 each word of five letters puts its cells.
cdef double DISCORD_WEIGHT = 1.2


cdef void learn_letters(Tightness* grid, const Shelf* shelves) noexcept:
    """Two last letters often agree, and a first letter seldom agrees with a second.

    All is measured against words of five letters, so that a large list has the same scale."""
    cdef double shares[PLACES][LETTER_SLOTS]
    cdef double logs[PLACES][PLACES]
    cdef double chance, usual = 0
    cdef int length, count, number, at, one, other, letter
    cdef const u8* word
    memset(shares, 0, sizeof(shares))
    for length in range(3, 8):
        count = min(<int> shelves[length].count, SAMPLE)
        for number in range(count):
            word = word_at(&shelves[length], <u64> number * shelves[length].count // count)
            for at in range(length):
                shares[place_of(length, at)][word[at]] += 1.0 / count
    for one in range(1, PLACES):
        for other in range(1, PLACES):
            chance = 0.001
            for letter in range(LETTER_SLOTS):
                chance += shares[one][letter] * shares[other][letter]
            logs[one][other] = log(chance)
    for one in range(5):
        for other in range(5):
            usual += logs[place_of(5, one)][place_of(5, other)] / 25
    for one in range(1, PLACES):
        for other in range(1, PLACES):
            grid.discord[one][other] = <int> (UNIT * DISCORD_WEIGHT * (usual - logs[one][other]))
    grid.agreement = log(1 + shelves[5].count) / 5 - EASE


cdef short share_of(const Tightness* grid, int length, int empty, double words) noexcept:
    """What a run that so many words fit adds to each of its cells."""
    return <int> (UNIT * (empty * grid.agreement - log(words)) / length)


cdef int hardness(const Tightness* grid) noexcept:
    """The tightest region decides, so this adds up the square of each small window's sum.

    The inner loops have fixed lengths, so that the compiler makes vectors of them."""
    cdef short tall[WIDTH + WINDOW]  # The sum of each column, in a row of windows.
    cdef short inside[WIDTH]
    cdef short over
    cdef int row, col, squares
    cdef i64 total = 0
    memset(tall, 0, sizeof(tall))
    for col in range(WIDTH):
        inside[col] = -(col + WINDOW <= grid.size + 2)
    for row in range(grid.size + 2):
        for col in range(WIDTH):
            tall[col] += grid.cells[row][col]
        if row < WINDOW - 1:
            continue
        squares = 0
        for col in range(WIDTH):
            over = tall[col] + tall[col + 1] + tall[col + 2] + tall[col + 3] + SLACK
            over = (over if over > 0 else 0) & inside[col]
            squares += over * over
        total += squares
        for col in range(WIDTH):
            tall[col] -= grid.cells[row + 1 - WINDOW][col]
    return total // SOFTNESS
