"""Lays some words out as a small crossword, in which every run of letters is one of them.

Each attempt adds the best word and place again and again, going by crossings, the space taken, the
word's own worth, and some noise. The best of the attempts is kept.
"""

from libc.string cimport memset

from tilerack.bits cimport i64, scramble, u8, u64

cpdef enum:
    MOST_WORDS = 40

cdef enum:
    MOST_SIDE = 12
    STRIDE = 4 * MOST_SIDE  # Room for any word to be tried from any square of any layout.
    ATTEMPTS = 24
    CROSSING_WORTH = 14
    WORD_WORTH = 1000  # More words always beat a neater layout.
    NOISE = 12

cdef struct Word:
    const u8* tiles
    int size, worth

cdef struct Box:
    int top, left, bottom, right

cdef struct Placing:
    int word, start, step, gain
    Box box  # Of the layout, with this word in it.

cdef struct Layout:
    int count, worth
    Placing places[MOST_WORDS]


def lay_out(list words not None, list worths not None, int wanted, u64 seed, budget):
    """Each placed word's index, row and column, and whether it runs down. The first is placed."""
    cdef Setter setter = Setter(words, worths, seed)
    cdef Layout best
    cdef Placing place
    cdef int attempt, at
    best.worth = -WORD_WORTH
    for attempt in range(ATTEMPTS):
        setter.attempt(wanted)
        if attempt == 0 or setter.layout.worth > best.worth:
            best = setter.layout
    budget.spend(setter.tries)
    cdef const Box* box = &best.places[best.count - 1].box
    laid = []
    for at in range(best.count):
        place = best.places[at]
        row, col = place.start // STRIDE - box.top, place.start % STRIDE - box.left
        laid.append((place.word, row, col, place.step == STRIDE))
    return laid


cdef class Setter:
    cdef list spellings
    cdef Word words[MOST_WORDS]
    cdef int word_count
    cdef u64 chance
    cdef i64 tries
    cdef Layout layout
    cdef u8 tiles[STRIDE * STRIDE]
    cdef u8 ways[STRIDE * STRIDE]  # The step of a square's word, or with two words their sum.

    def __cinit__(self, list words, list worths, u64 seed):
        cdef bytes word
        if not 0 < len(words) <= MOST_WORDS or not all(0 < len(w) <= MOST_SIDE for w in words):
            raise ValueError("these words do not fit")
        self.spellings, self.word_count, self.chance = words[:], len(words), seed
        for at, word in enumerate(words):
            self.words[at] = Word(word, len(word), worths[at])

    cdef int roll(self, int sides) noexcept:
        self.chance = scramble(self.chance)
        return (self.chance >> 32) * sides >> 32

    cdef void attempt(self, int wanted) noexcept:
        cdef int middle = STRIDE // 2, corner = middle * STRIDE + middle, word
        cdef int step = STRIDE if self.roll(2) else 1
        cdef Placing best
        cdef int moods[MOST_WORDS]  # What this attempt thinks of each word.
        cdef u64 placed = 0
        for word in range(self.word_count):
            moods[word] = self.roll(NOISE)
        memset(self.tiles, 0, sizeof(self.tiles))
        memset(self.ways, 0, sizeof(self.ways))
        self.layout.count = self.layout.worth = 0
        best.word, best.start, best.step = 0, corner, step
        best.box = Box(middle, middle, middle, middle)
        _widen(&best.box, corner, step, self.words[0].size)
        while best.word >= 0:
            self.place(&best)
            placed |= 1ULL << best.word
            best.word, best.gain = -1, -WORD_WORTH
            for word in range(self.word_count if self.layout.count < wanted else 0):
                if not placed >> word & 1:
                    self.try_word(word, moods[word], &best)
        self.layout.worth -= _cost(&self.layout.places[self.layout.count - 1].box)

    cdef void place(self, const Placing* place) noexcept:
        cdef const Word* word = &self.words[place.word]
        cdef int at, square
        for at in range(word.size):
            square = place.start + at * place.step
            self.layout.worth += CROSSING_WORTH * (self.tiles[square] != 0)
            self.tiles[square] = word.tiles[at]
            self.ways[square] += place.step
        self.layout.worth += WORD_WORTH + word.worth
        self.layout.places[self.layout.count] = place[0]
        self.layout.count += 1

    cdef void try_word(self, int index, int mood, Placing* best) noexcept:
        """Across each letter of each word that is there."""
        cdef const Word* word = &self.words[index]
        cdef const Placing* other
        cdef int number, along, at, square, step
        for number in range(self.layout.count):
            other = &self.layout.places[number]
            step = STRIDE + 1 - other.step
            self.tries += 1
            for along in range(self.words[other.word].size):
                square = other.start + along * other.step
                for at in range(word.size if self.ways[square] == other.step else 0):
                    if word.tiles[at] == self.tiles[square]:
                        self.try_place(index, square - at * step, step, mood, best)

    cdef void try_place(self, int index, int start, int step, int mood, Placing* best) noexcept:
        cdef const Word* word = &self.words[index]
        cdef int side = STRIDE + 1 - step, crossings = 0, at, square, gain
        cdef Box box = self.layout.places[self.layout.count - 1].box
        self.tries += 1
        if self.tiles[start - step] or self.tiles[start + word.size * step]:
            return
        for at in range(word.size):
            square = start + at * step
            if self.tiles[square]:
                if self.tiles[square] != word.tiles[at] or self.ways[square] != side:
                    return
                crossings += 1
            elif self.tiles[square - side] or self.tiles[square + side]:
                return
        gain = _cost(&box) + CROSSING_WORTH * crossings + word.worth + mood + self.roll(NOISE)
        _widen(&box, start, step, word.size)
        gain -= _cost(&box)
        if gain > best.gain and max(box.bottom - box.top, box.right - box.left) < MOST_SIDE:
            best.word, best.start, best.step, best.gain, best.box = index, start, step, gain, box


cdef inline void _widen(Box* box, int start, int step, int size) noexcept:
    cdef int end = start + (size - 1) * step
    box.top, box.left = min(box.top, start // STRIDE), min(box.left, start % STRIDE)
    box.bottom, box.right = max(box.bottom, end // STRIDE), max(box.right, end % STRIDE)


cdef inline int _cost(const Box* box) noexcept:
    """A screen must fit the longer side, so that counts as well as the area."""
    cdef int rows = box.bottom - box.top + 1, cols = box.right - box.left + 1
    return (rows * cols + max(rows, cols) * max(rows, cols)) // 3
