"""Finds the words in a grid, by asking the marisa-trie for the prefixes of each run's tails.

A scanner serves one request, and remembers each run that it has read. Ranking drops scans much the
same grid many times, and so pays only for the runs that a block changes.
"""

cimport cython
from cpython.bytearray cimport PyByteArray_Resize
from libc.string cimport memset

from tilerack.bits cimport allocate, writable
from tilerack.game.constants cimport LETTER, MAX_SIDE
from tilerack.lexicon.pairing cimport Setup, is_word_left_out

# Rows and columns a step.
READINGS = {
    "right": (0, 1), "left": (0, -1),
    "down": (1, 0), "up": (-1, 0),
    "down_right": (1, 1), "up_left": (-1, -1),
    "down_left": (1, -1), "up_right": (-1, 1),
}

cdef enum:
    STEPS_PER_PREFIX_SEARCH = 40
    STEPS_PER_WORD = 10
    MOST_WORDS_IN_A_RUN = MAX_SIDE * MAX_SIDE // 2
    MOST_KNOWN_RUNS = 20_000


@cython.final
cdef class Scanner:
    def __cinit__(
        self, Pairing pairing not None, grid, readings, int shortest, bint longest_only, budget
    ):
        self.pairing, self.prefixes, self.budget = pairing, pairing.lexicon.words_starting, budget
        self.rows, self.cols, self.known_runs = grid.rows, grid.cols, {}
        self.shortest, self.longest_only = max(shortest, 2), longest_only
        if not (0 < self.rows <= MAX_SIDE and 0 < self.cols <= MAX_SIDE):
            raise ValueError("not a grid")
        for at, (name, (down, across)) in enumerate(READINGS.items()):
            self.readings[at] = Reading(down, across, name in readings)
        self.hit_memory = allocate(0)

    cdef int scan(self, const u8* cells) except -1:
        cdef int reading, row, col, down, across
        self.hit_count = self.steps = 0
        for reading in range(READING_COUNT):
            down, across = self.readings[reading].down, self.readings[reading].across
            for row in range(self.rows if self.readings[reading].is_wanted else 0):
                self.steps += self.cols // 4
                for col in range(self.cols):
                    if cells[row * self.cols + col]:
                        if not _tile(self, cells, row - down, col - across):
                            self.scan_run(cells, row, col, reading)
        if self.longest_only:
            self.drop_inner_words()
        self.budget.spend(self.steps + STEPS_PER_WORD * self.hit_count)
        return 0

    cdef int scan_run(self, const u8* cells, int row, int col, int reading) except -1:
        cdef u8 run[MAX_SIDE]
        cdef int start = row * self.cols + col, size = 0, at, offset, length
        cdef int step = step_of(self, reading)
        # A palindrome that the opposite reading has counted is not counted again.
        cdef bint skips_palindromes = reading & 1 and self.readings[reading - 1].is_wanted
        while _tile(self, cells, row, col):
            run[size] = self.pairing.setup.letter_of[_tile(self, cells, row, col) & LETTER]
            row, col = row + self.readings[reading].down, col + self.readings[reading].across
            size += 1
        if size < self.shortest:
            return 0
        cdef bytes words = self.words_in(run[:size])
        cdef Py_ssize_t needed = (self.hit_count + len(words)) * sizeof(Hit)
        if needed > len(self.hit_memory):
            PyByteArray_Resize(self.hit_memory, 4 * needed)
            self.hits = <Hit*> writable(self.hit_memory)
        for at in range(0, len(words), 2):
            offset, length = words[at], words[at + 1]
            self.hits[self.hit_count] = Hit(start + offset * step, reading, length)
            self.hit_count += not (skips_palindromes and _is_palindrome(run + offset, length))
        return 0

    cdef bytes words_in(self, bytes run):
        """Two bytes for each: where it starts, and its length."""
        cdef u8 found[2 * MOST_WORDS_IN_A_RUN]
        cdef const u8* letters = run
        cdef const Setup* setup = &self.pairing.setup
        cdef int offset, size = 0
        cdef bytes word, words = self.known_runs.get(run)
        self.steps += 4
        if words is not None:
            return words
        for offset in range(len(run) - self.shortest + 1):
            self.steps += STEPS_PER_PREFIX_SEARCH
            for word in <list> self.prefixes(letters[offset : len(run)]):
                if len(word) >= self.shortest and not is_word_left_out(setup, word, len(word)):
                    found[size], found[size + 1] = offset, len(word)
                    size += 2
        words = found[:size]
        if len(self.known_runs) < MOST_KNOWN_RUNS:
            self.known_runs[run] = words
        return words

    cdef void drop_inner_words(self) noexcept:
        """Two words on just the same cells, as TAR and RAT are, both stay."""
        # By line direction and cell: how far the furthest-reaching word goes on from there, among
        # those that start on the cell, and among those that started before it.
        cdef u8 from_here[AXES][MAX_CELLS]
        cdef u8 from_before[AXES][MAX_CELLS]
        cdef int at, along, cell, axis, kept = 0
        cdef Hit hit
        memset(from_here, 0, sizeof(from_here))
        memset(from_before, 0, sizeof(from_before))
        for hit in self.hits[: self.hit_count]:
            axis, cell = hit.reading // 2, _first_cell(self, hit)
            from_here[axis][cell] = max(from_here[axis][cell], hit.length)
            for along in range(1, hit.length):
                cell += step_of(self, 2 * axis)
                from_before[axis][cell] = max(from_before[axis][cell], hit.length - along)
        for at in range(self.hit_count):
            self.hits[kept] = hit = self.hits[at]
            axis, cell = hit.reading // 2, _first_cell(self, hit)
            kept += from_before[axis][cell] < hit.length == from_here[axis][cell]
        self.hit_count = kept


cdef inline u8 _tile(Scanner scanner, const u8* cells, int row, int col) noexcept:
    cdef bint is_inside = 0 <= row < scanner.rows and 0 <= col < scanner.cols
    return cells[row * scanner.cols + col] if is_inside else 0


cdef inline int _first_cell(Scanner scanner, Hit hit) noexcept:
    """In reading order, whichever way the word runs."""
    return hit.start + (hit.reading & 1) * (hit.length - 1) * step_of(scanner, hit.reading)


cdef inline bint _is_palindrome(const u8* word, int length) noexcept:
    cdef int at
    for at in range(length // 2):
        if word[at] != word[length - 1 - at]:
            return False
    return True
