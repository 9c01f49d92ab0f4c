"""Fills one slot, by asking the anagram index what each subrack makes with the tiles in it.

Nothing here rests on luck with hashes. A word that a key turns up is checked against the squares,
and then by `scoring` against the hand. Nor is it found twice, since no two choices of letters for
the blanks have the same key; a test tries them all.
"""

cimport cython
from libc.string cimport memset

from tilerack.bits cimport LETTER_SLOTS, allocate, bits_below, lowest_bit, prefetch, writable
from tilerack.engine.moves.ranking cimport order_of, rank_of
from tilerack.engine.moves.scoring cimport measure_slot, offer_word
from tilerack.engine.moves.subracks cimport may_spell
from tilerack.game.constants cimport MAX_RACK, MAX_SIDE
from tilerack.lexicon.anagram_index cimport Filter, bucket_of, filter_for, may_have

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
        cdef const Subrack* chosen[MOST_OF_A_SIZE + 1]
        cdef u64 through = 0, tiles = line.filled & bits_below(last + 1) & ~bits_below(first)
        cdef int at, count
        self.line, self.first, self.length = line, first, last - first + 1
        measure_slot(&self.slot, self.search, line, first, last)
        self.search.steps_left -= STEPS_PER_SLOT
        while tiles:
            through += self.anagrams.letter_keys[line.letters[lowest_bit(tiles)]]
            tiles &= tiles - 1
        count = self.choose_subracks(chosen, through)
        for at in range(count):
            _prefetch_bucket(self.anagrams, chosen[at].key + through)
        for at in range(count):
            self.try_subrack(chosen[at], chosen[at].key + through)

    cdef int choose_subracks(self, const Subrack** chosen, u64 through) noexcept:
        """Three sieves, the cheapest first. None branches on what it finds, a coin toss."""
        cdef const Search* search = self.search
        cdef const Slot* slot = &self.slot
        cdef const Subrack* subrack
        cdef i64 weights[MAX_RACK]
        cdef i64 added = _most_added(slot, self.line) * search.scale
        cdef i64 needed = rank_of(search.ranking.floor) - added
        cdef bint has_through = self.length > slot.count
        cdef int at, dear = 0, likely = 0, fitting = 0
        for at in range(self.subracks.starts[slot.count], self.subracks.starts[slot.count + 1]):
            chosen[dear] = subrack = self.subracks.items + at
            dear += (has_through | subrack.may_stand_alone) & (
                subrack.rank + (slot.word_times - 1) * subrack.face >= needed
            )
        for at in range(dear):
            chosen[likely] = subrack = chosen[at]
            likely += may_spell(subrack, through, self.anagrams)
        if likely:
            _sort_weights(weights, slot)
        for at in range(likely):
            chosen[fitting] = subrack = chosen[at]
            fitting += _may_fit(subrack, slot, self.line) & (
                _ceiling(search, subrack, slot, weights) >= search.ranking.floor
            )
        return fitting

    cdef void try_subrack(self, const Subrack* subrack, u64 key) noexcept:
        """Blanks are dear to spell out, and many slots ask the same, so the words are kept."""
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
        cdef const u64* letter_keys = &self.anagrams.letter_keys[0]
        cdef const Filter* filter = filter_for(self.anagrams, blanks - 1)
        cdef u8 likely[LETTER_SLOTS]
        cdef u64 untried = letters, longer
        cdef int at, count = 0
        self.search.steps_left -= 4
        while untried:
            likely[count] = lowest_bit(untried)
            count += (blanks > 2) | may_have(filter, key + letter_keys[lowest_bit(untried)])
            untried &= untried - 1
        for at in range(count if blanks == 1 else 0):
            _prefetch_bucket(self.anagrams, key + letter_keys[likely[at]])
        for at in range(count if self.search.steps_left >= 0 else 0):
            longer = key + letter_keys[likely[at]]
            if blanks == 1:
                self.read_bucket(subrack, longer)
            else:
                self.spell_blanks(subrack, longer, blanks - 1, letters & ~bits_below(likely[at]))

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
        cdef u8 letters[MAX_SIDE]
        cdef int square, letter
        cdef bint fits = True
        if word[0] != self.length:
            return
        for square in range(self.first, self.first + self.length):
            letters[square - 1] = letter = word[1 + square - self.first]
            fits &= (line.fits[square] >> letter & 1) | (line.letters[square] == letter)
        if fits:
            offer_word(self.search, &self.slot, letters, subrack.hand)


cdef inline void _prefetch_bucket(const Anagrams* anagrams, u64 key) noexcept:
    prefetch(anagrams.words + bucket_of(anagrams, key)[0])


cdef inline i64 _most_added(const Slot* slot, const Line* line) noexcept:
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


cdef inline i64 _ceiling(
    const Search* search, const Subrack* subrack, const Slot* slot, const i64* weights
) noexcept:
    """The order of a play with the dearest tile on the heaviest square, and so on down."""
    cdef i64 score = slot.base
    cdef int at, position, is_played, placed = 0
    for at in range(search.rack.size):
        position = search.rack.by_value[at]
        is_played = subrack.hand >> position & 1
        score += is_played * weights[placed] * search.setup.tile_values[search.rack.tiles[position]]
        placed += is_played
    return order_of(score * search.scale + subrack.rank - subrack.face, slot.place)
