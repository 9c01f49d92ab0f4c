"""How each guess splits the possible answers into groups, by the feedback that it would get.

The answers lie in columns, one for each place and one for each letter's count, so that a guess is
marked against them all by a few plain loops over bytes, which the compiler vectorises.
"""

from libc.math cimport llround, log2
from libc.string cimport memcpy, memset

from tilerack.bits cimport LETTER_SLOTS, bit, highest_bit, i64, u8, u32, u64, writable
from tilerack.game.constants cimport LETTER, MAX_WORD

cdef enum:
    PLACES_A_BYTE = 5  # With three marks each, five places make a number below 243.
    BYTE_CODES = 243
    LANES = 2  # Counts are kept apart, so that a run of one feedback does not wait on itself.
    UNIT = 1 << 24  # Sums are of whole numbers, so that equal splits tie in whatever order.

cdef struct Group:
    u64 feedback
    u32 size


def weigh_guesses(bytes guesses not None, bytes answers not None, int length, budget):
    """For each guess, its bits of information and its largest group. Words lie end to end."""
    if not 0 < length <= MAX_WORD or not answers:
        raise ValueError("no answers")
    cdef Splitter splitter = Splitter(answers, length)
    cdef i64 count = len(guesses) // length, at, n = splitter.count
    cdef i64 steps = 20 + (n * (length + 10 * (not splitter.kinds)) + 3 * splitter.kinds) // 48
    if steps * count > budget.steps:  # Refuse it before the work, and not after.
        budget.spend(steps * count)
    weighed = []
    for at in range(count):
        splitter.split(<const u8*> guesses + at * length)
        bits = log2(n) - <double> splitter.weight / UNIT / n
        weighed.append((max(llround(bits * 1e6), 0) / 1e6, splitter.largest))
        budget.spend(steps)
    return weighed


cdef class Splitter:
    cdef list memory
    cdef i64 count, weight  # The second is the last split's sum of size * log2(size).
    cdef int length, table_bits
    cdef u32 largest
    cdef i64 kinds  # Of feedback, if there are so many answers that it pays to look at every kind.
    cdef u8* places
    cdef u8* copies
    cdef u8* unmarked  # By letter, the copies in each answer that the guess has not yet claimed.
    cdef u8* codes
    cdef u32* sizes  # By feedback and lane.
    cdef u64* feedbacks
    cdef i64* weights  # By size.
    cdef Group* table
    cdef u32* taken

    def __cinit__(self, bytes answers, int length):
        cdef i64 n = len(answers) // length, at
        cdef int place
        cdef u8 tile
        self.memory, self.count, self.length = [], n, length
        self.kinds = kinds if (kinds := 3 ** <object> length) <= 2 * n else 0
        self.sizes = <u32*> self.zeros((LANES * self.kinds + 1) * sizeof(u32))
        self.table_bits = highest_bit(n) + 3
        self.places, self.codes = <u8*> self.zeros(length * n), <u8*> self.zeros(n)
        self.copies = <u8*> self.zeros(LETTER_SLOTS * n)
        self.unmarked = <u8*> self.zeros(LETTER_SLOTS * n)
        self.feedbacks = <u64*> self.zeros(n * sizeof(u64))
        self.weights = <i64*> self.zeros((n + 1) * sizeof(i64))
        self.table = <Group*> self.zeros(sizeof(Group) << self.table_bits)
        self.taken = <u32*> self.zeros(n * sizeof(u32))
        for at in range(n):
            self.weights[at + 1] = llround((at + 1) * log2(at + 1) * UNIT)
            for place in range(length):
                tile = (<const u8*> answers)[at * length + place] & LETTER
                self.places[place * n + at] = tile
                self.copies[tile * n + at] += 1

    cdef void* zeros(self, i64 size) except NULL:
        self.memory.append(bytearray(size))
        return writable(self.memory[len(self.memory) - 1])

    cdef void split(self, const u8* guess) noexcept:
        cdef i64 n = self.count
        cdef u64 seen = 0
        cdef int place
        cdef u8 tile
        for place in range(self.length):
            tile = guess[place] & LETTER
            if not seen & bit(tile):
                memcpy(self.unmarked + tile * n, self.copies + tile * n, n)
            seen |= bit(tile)
            _claim_right_places(self.unmarked + tile * n, self.places + place * n, tile, n)
        for place in range(self.length):
            tile = guess[place] & LETTER
            if place == 0 or (self.length - place) % PLACES_A_BYTE == 0:
                memset(self.codes, 0, n)
            _mark(self.codes, self.unmarked + tile * n, self.places + place * n, tile, n)
            if (self.length - place) % PLACES_A_BYTE == 1:
                _append(self.feedbacks, self.codes, n, place >= PLACES_A_BYTE)
        self.weight = self.largest = 0
        if self.kinds:
            self.count_in_place()
        else:
            self.count_by_hash()

    cdef void count_in_place(self) noexcept:
        cdef u32* sizes = self.sizes
        cdef const u64* feedbacks = self.feedbacks
        cdef i64 at, n = self.count
        memset(sizes, 0, LANES * self.kinds * sizeof(u32))
        for at in range(n // LANES):
            sizes[LANES * feedbacks[LANES * at]] += 1
            sizes[LANES * feedbacks[LANES * at + 1] + 1] += 1
        sizes[LANES * feedbacks[n - 1]] += n % LANES
        for at in range(self.kinds):
            self.add_group(sizes[LANES * at] + sizes[LANES * at + 1])

    cdef void count_by_hash(self) noexcept:
        cdef Group* table = self.table
        cdef i64 at, groups = 0
        cdef u64 feedback, slot
        for at in range(self.count):
            feedback = self.feedbacks[at]
            slot = feedback * 0x9E3779B97F4A7C15ULL >> 64 - self.table_bits
            while table[slot].size and table[slot].feedback != feedback:
                slot = (slot + 1) & (bit(self.table_bits) - 1)
            self.taken[groups] = slot
            groups += table[slot].size == 0
            table[slot] = Group(feedback, table[slot].size + 1)
        for at in range(groups):
            self.add_group(table[self.taken[at]].size)
            table[self.taken[at]].size = 0

    cdef inline void add_group(self, u32 size) noexcept:
        self.weight += self.weights[size]
        self.largest = max(self.largest, size)


cdef void _claim_right_places(u8* unmarked, const u8* column, u8 tile, i64 n) noexcept:
    cdef i64 at
    for at in range(n):
        unmarked[at] -= column[at] == tile


cdef void _mark(u8* codes, u8* unmarked, const u8* column, u8 tile, i64 n) noexcept:
    cdef i64 at
    cdef u8 is_right, is_elsewhere
    for at in range(n):
        is_right = column[at] == tile
        is_elsewhere = (is_right ^ 1) & (unmarked[at] != 0)
        unmarked[at] -= is_elsewhere
        codes[at] = 3 * codes[at] + 2 * is_right + is_elsewhere


cdef void _append(u64* feedbacks, const u8* codes, i64 n, bint has_earlier) noexcept:
    """Past 40 places the number wraps round, and is then a 64-bit hash."""
    cdef i64 at
    if has_earlier:
        for at in range(n):
            feedbacks[at] = feedbacks[at] * BYTE_CODES + codes[at]
    else:
        for at in range(n):
            feedbacks[at] = codes[at]
