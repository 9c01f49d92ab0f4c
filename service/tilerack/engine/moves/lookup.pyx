"""Fills one slot, by asking the anagram index what each subrack makes with the tiles in it.

Nothing here rests on luck with hashes. A word that a key turns up is checked against the squares,
and then by `scoring` against the hand. Nor is it found twice, since no two choices of letters for
the blanks have the same key; a test tries them all.
"""

cimport cython
from libc.string cimport memset

from tilerack.engine.moves.ranking cimport order_of, rank_of
from tilerack.engine.moves.scoring cimport measure_slot, offer_word
from tilerack.engine.rules cimport MAX_RACK
from tilerack.lexicon.anagram_index cimport bucket_of, may_have
from tilerack.lexicon.bits cimport allocate, bits_below, lowest_bit, prefetch, writable

cdef enum:
    MOST_OF_A_SIZE = 126  # Hands of 4 from MAX_LOOKUP_RACK tiles.
    STEPS_PER_SLOT = 8


@cython.final
cdef class Lookup:
    @staticmethod
    cdef Lookup create(Search* search, const Subracks* subracks):
        cdef Lookup self = Lookup.__new__(Lookup)
        if search.rack.size > MAX_LOOKUP_RACK:
            raise ValueError("too many tiles to look up")
        self.search, self.subracks, self.anagrams = search, subracks, search.setup.anagrams
        self.word_memory = allocate(MEMO_WORDS * sizeof(u32))
        self.words = <u32*> writable(self.word_memory)
        return self

    cdef void fill(self, const Line* line, int first, int last) noexcept:
        cdef Search* search = self.search
        cdef Slot* slot = &self.slot
        cdef const Subrack* candidates[MOST_OF_A_SIZE + 1]
        cdef const Subrack* subrack
        cdef i64 weights[MAX_RACK]
        cdef u64 through = 0, tiles = line.filled & bits_below(last + 1) & ~bits_below(first)
        cdef int at, count = 0, kept = 0
        cdef bint has_through = tiles != 0
        self.line, self.first, self.length = line, first, last - first + 1
        measure_slot(slot, search, line, first, last)
        search.steps_left -= STEPS_PER_SLOT
        while tiles:
            through += self.anagrams.letter_keys[line.letters[lowest_bit(tiles)]]
            tiles &= tiles - 1

        # Three sieves, cheapest first, and free of branches, which would be unpredictable.
        cdef i64 needed = rank_of(search.ranking.floor) - _most_added(search, slot, line) * search.scale
        for at in range(self.subracks.starts[slot.count], self.subracks.starts[slot.count + 1]):
            candidates[count] = subrack = self.subracks.items + at
            count += (subrack.rank + (slot.word_times - 1) * subrack.face >= needed) & (
                has_through | subrack.may_stand_alone
            )
        for at in range(count):
            candidates[kept] = subrack = candidates[at]
            kept += (subrack.blanks > 1) | may_have(
                &self.anagrams.one_short if subrack.blanks else &self.anagrams.whole,
                subrack.key + through,
            )
        if kept:
            _sort_weights(weights, slot)
        count = 0
        for at in range(kept):
            candidates[count] = subrack = candidates[at]
            count += _may_fit(subrack, slot, line) & (
                _ceiling(search, subrack, slot, weights) >= search.ranking.floor
            )
        for at in range(count):
            prefetch(self.anagrams.words + bucket_of(self.anagrams, candidates[at].key + through)[0])
        for at in range(count):
            self.try_subrack(candidates[at], candidates[at].key + through)

    cdef void try_subrack(self, const Subrack* subrack, u64 key) noexcept:
        """Blanks are dear to spell out, and many slots ask the same question, so it is remembered."""
        cdef Memo* memo
        cdef u32 at, start
        if not subrack.blanks:
            self.read_bucket(subrack, key)
            return
        memo = &self.memos[(key + subrack.blanks) % MEMOS]
        if memo.key == key + subrack.blanks:
            self.search.steps_left -= (memo.stop - memo.start) // 2
            for at in range(memo.start, memo.stop):
                self.try_word(subrack, self.anagrams.words + self.words[at])
            return
        if self.word_count > MEMO_WORDS // 2:
            memset(self.memos, 0, sizeof(self.memos))
            self.word_count = 0
        start, self.is_full = self.word_count, False
        self.spell_blanks(subrack, key, subrack.blanks, self.search.setup.playable)
        if not self.is_full:
            memo[0] = Memo(key + subrack.blanks, start, self.word_count)

    cdef void spell_blanks(self, const Subrack* subrack, u64 key, int blanks, u64 letters) noexcept:
        """Give the next blank each of `letters`. Later blanks never take an earlier letter."""
        cdef u64 untried = letters, promising = 0, longer
        cdef int letter
        self.search.steps_left -= 4
        while untried:
            letter = lowest_bit(untried)
            untried &= untried - 1
            longer = key + self.anagrams.letter_keys[letter]
            promising |= <u64> (
                (blanks > 2) | may_have(&self.anagrams.whole if blanks == 1 else &self.anagrams.one_short, longer)
            ) << letter
        untried = promising if blanks == 1 else 0
        while untried:
            longer = key + self.anagrams.letter_keys[lowest_bit(untried)]
            prefetch(self.anagrams.words + bucket_of(self.anagrams, longer)[0])
            untried &= untried - 1
        while promising and self.search.steps_left >= 0:
            letter = lowest_bit(promising)
            promising &= promising - 1
            longer = key + self.anagrams.letter_keys[letter]
            if blanks == 1:
                self.read_bucket(subrack, longer)
            else:
                self.spell_blanks(subrack, longer, blanks - 1, letters & ~bits_below(letter))

    cdef void read_bucket(self, const Subrack* subrack, u64 key) noexcept:
        cdef const u32* bucket = bucket_of(self.anagrams, key)
        cdef const u8* words = self.anagrams.words
        cdef u32 start = bucket[0]
        cdef u64 word_key
        cdef int at
        while start < bucket[1]:
            self.search.steps_left -= 1
            if words[start] == self.length:
                word_key = 0
                for at in range(self.length):
                    word_key += self.anagrams.letter_keys[words[start + 1 + at]]
                if word_key == key:
                    self.try_word(subrack, words + start)
                    self.is_full = self.word_count == MEMO_WORDS
                    if subrack.blanks and not self.is_full:
                        self.words[self.word_count] = start
                        self.word_count += 1
            start += 1 + words[start]

    cdef void try_word(self, const Subrack* subrack, const u8* word) noexcept:
        cdef const Line* line = self.line
        cdef u8 letters[64]
        cdef int square, letter
        cdef bint fits = True
        if word[0] != self.length:
            return
        for square in range(self.first, self.first + self.length):
            letters[square - 1] = letter = word[1 + square - self.first]
            fits &= (line.fits[square] >> letter & 1) | (line.letters[square] == letter)
        if fits:
            offer_word(self.search, &self.slot, letters, subrack.hand)


cdef inline i64 _most_added(const Search* search, const Slot* slot, const Line* line) noexcept:
    """The most that a play here can score beyond its tiles' values times the word premium."""
    cdef i64 added = slot.base
    cdef int at
    for at in range(slot.count):
        added += (slot.weights[at] - slot.word_times) * line.dearest[slot.squares[at]]
    return added


cdef inline bint _may_fit(const Subrack* subrack, const Slot* slot, const Line* line) noexcept:
    cdef int at, unfilled = 0
    for at in range(slot.count):
        unfilled += not line.fits[slot.squares[at]] & subrack.letters
    return unfilled <= subrack.blanks


cdef inline void _sort_weights(i64* weights, const Slot* slot) noexcept:
    cdef int at, to
    weights[slot.count] = 0  # `_ceiling` reads one too many.
    for at in range(slot.count):
        to = at
        while to and weights[to - 1] < slot.weights[at]:
            weights[to] = weights[to - 1]
            to -= 1
        weights[to] = slot.weights[at]


cdef inline i64 _ceiling(const Search* search, const Subrack* subrack, const Slot* slot, const i64* weights) noexcept:
    """The order of a play with the dearest tile on the heaviest square, and so on down."""
    cdef i64 score = slot.base
    cdef int at, position, is_played, placed = 0
    for at in range(search.rack.size):
        position = search.rack.by_value[at]
        is_played = subrack.hand >> position & 1
        score += is_played * weights[placed] * search.setup.tile_values[search.rack.tiles[position]]
        placed += is_played
    return order_of(score * search.scale + subrack.rank - subrack.face, slot.place)
