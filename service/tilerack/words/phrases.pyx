"""Finds the sets of words that use up some letters.

The candidates come longest first, and a phrase takes them in that order, so each set is met once.
After each word the candidates are sifted again, so the lists shrink fast.
"""

from libc.string cimport memset

from tilerack.bits cimport LETTER_SLOTS, allocate, bit, i64, u8, u32, u64, writable
from tilerack.game.constants cimport MAX_WORD
from tilerack.work.meter cimport Meter, Steps, may_go_on

cdef enum:
    MAX_WORDS = 4

cdef struct Candidate:
    const u8* letters
    u64 letter_set
    int length

cdef struct Pool:  # The letters not yet used.
    u8 copies[LETTER_SLOTS]
    u64 letter_set
    int blanks, size


def find_phrases(
    list words not None, bytes letters not None, int blanks, int most_words, page, Meter meter
):
    """The phrases in the range `page`, as places in `words`.

    `words` are those that the letters can make, longest first. With no steps left, it stops early.
    """
    cdef _Phrases phrases = _Phrases(words, page.start, len(page), meter)
    cdef Pool pool
    cdef u8 letter
    memset(&pool, 0, sizeof(pool))
    if most_words > MAX_WORDS or len(letters) > 255:
        raise ValueError("too long a phrase")
    for letter in letters:
        pool.copies[letter % LETTER_SLOTS] += 1
        pool.letter_set |= bit(letter % LETTER_SLOTS)
    pool.blanks, pool.size = blanks, len(letters) + blanks
    for phrases.size in range(1, most_words + 1):
        phrases.extend(0, phrases.lists, len(words), &pool)
    return phrases.found


cdef class _Phrases:
    cdef list words, found
    cdef bytearray candidate_memory, list_memory
    cdef Candidate* candidates
    cdef u32* lists  # Room for one list of candidates at each depth.
    cdef u32 chosen[MAX_WORDS]
    cdef int size
    cdef i64 to_skip, keep
    cdef Steps* steps

    def __cinit__(self, list words, i64 to_skip, i64 keep, Meter meter not None):
        cdef bytes word
        cdef u8 letter
        cdef Py_ssize_t at
        self.words, self.found = list(words), []
        self.to_skip, self.keep, self.steps = to_skip, keep, &meter.count
        self.candidate_memory = allocate(len(words) * sizeof(Candidate))
        self.list_memory = allocate(len(words) * MAX_WORDS * sizeof(u32))
        self.candidates = <Candidate*> writable(self.candidate_memory)
        self.lists = <u32*> writable(self.list_memory)
        for at, word in enumerate(self.words):
            self.candidates[at], self.lists[at] = Candidate(word, 0, len(word)), at
            for letter in word:
                if not (0 < letter < LETTER_SLOTS and len(word) <= MAX_WORD):
                    raise ValueError("not a word")
                self.candidates[at].letter_set |= bit(letter)

    cdef int extend(self, int depth, const u32* fitting, u32 count, const Pool* pool) except -1:
        cdef int words_left = self.size - depth
        cdef u32* sifted = self.lists + (depth + 1) * len(self.words)
        cdef const Candidate* word
        cdef Pool rest
        cdef u32 at, kept
        for at in range(count):
            word = self.candidates + fitting[at]
            self.steps.left -= 1
            if not may_go_on(self.steps) or len(self.found) >= self.keep:
                break
            if word.length * words_left < pool.size:  # And the rest are no longer.
                break
            self.chosen[depth] = fitting[at]
            if words_left == 1 and self.to_skip:
                self.to_skip -= 1
            elif words_left == 1:
                self.found.append([self.chosen[place] for place in range(self.size)])
            elif word.length < pool.size:
                _take(&rest, pool, word)
                kept = self.sift(sifted, fitting + at, count - at, &rest, words_left == 2)
                self.extend(depth + 1, sifted, kept, &rest)
        return 0

    cdef u32 sift(
        self, u32* kept, const u32* offered, u32 count, const Pool* pool, bint is_last
    ) noexcept:
        cdef u32 at, kept_count = 0, low = 0, high = count
        cdef const Candidate* word
        cdef Pool rest
        cdef int steps = 4
        while low < high:  # Skip the words that are too long.
            at = (low + high) // 2
            if self.candidates[offered[at]].length > pool.size:
                low = at + 1
            else:
                high = at
        for at in range(low, count):
            word = self.candidates + offered[at]
            if is_last and word.length < pool.size:
                break
            steps += at % 4 == 0
            if pool.blanks or not word.letter_set & ~pool.letter_set:
                steps += 1
                kept[kept_count] = offered[at]
                kept_count += _take(&rest, pool, word)
        self.steps.left -= steps
        return kept_count


cdef inline bint _take(Pool* rest, const Pool* pool, const Candidate* word) noexcept:
    """What is left after a word. Returns whether the word could be made."""
    cdef int at, letter
    rest[0] = pool[0]
    rest.size -= word.length
    for at in range(word.length):
        letter = word.letters[at]
        if rest.copies[letter]:
            rest.copies[letter] -= 1
            rest.letter_set &= ~(<u64> (rest.copies[letter] == 0) << letter)
        else:
            rest.blanks -= 1
    return rest.blanks >= 0
