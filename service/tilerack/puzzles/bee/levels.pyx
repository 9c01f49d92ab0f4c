"""Puts every bee that a list can make in order, so that any level costs the same.

One walk of the graph counts the answers by the set of letters that each uses. A bee's answers are
then those of the subsets of its letters that have its centre.
"""

from libc.stdlib cimport qsort
from libc.string cimport memcmp, memset

from tilerack.bits cimport (
    address, allocate, bit, count_bits, i64, lowest_bit, scramble, u8, u32, u64, writable
)
from tilerack.game.constants cimport MAX_WORD
from tilerack.lexicon.graph cimport Graph, child, edge_cell, ends_word, mask_at
from tilerack.lexicon.pairing cimport Pairing, Setup, is_removed
from tilerack.work.meter cimport Meter, may_go_on

cdef enum:
    LETTERS = 7
    SHORTEST = 4
    FEWEST_LEVELS = 1000  # Worse bees are used only to make up so many.
    INFLECTED_SHARE = 4  # More than one answer in so many swamps a bee.
    STEPS_TO_SORT = 20
    # A bee's faults, the worst last.
    INFLECTED_PANGRAM = 1
    SWAMPED = 2
    AVOIDED_LETTER = 4
    RUDE_PANGRAM = 8
    # A bee's key has how often its letters have come before, then its faults, then chance.
    TURN_SHIFT = 60
    FAULT_SHIFT = 56

cdef struct Tally:  # Of the words that use all of these letters, and no others.
    u64 letters
    u32 answers, inflected
    u8 has_familiar, has_plain_familiar, has_offensive

cdef struct Bee:
    u64 key, letters
    int centre


cdef class Levels:
    """Answers have a rating of `known_rank` or more, and a pangram one of `familiar_rank`."""

    cdef Pairing pairing
    cdef Meter meter
    cdef u32 known_rank, familiar_rank
    cdef const u32* bases
    cdef list endings  # A word that has one counts as inflected.
    cdef bytearray memory
    cdef Tally* tallies  # A hash table, which is at most half full.
    cdef u64 slots, size
    cdef u8 word[MAX_WORD]

    def __cinit__(
        self, Pairing pairing not None, u32 known_rank, u32 familiar_rank, endings, budget
    ):
        self.pairing, self.meter, self.endings = pairing, <Meter?> budget, list(endings)
        self.known_rank, self.familiar_rank = known_rank, familiar_rank
        if pairing.lexicon.has_bases:
            self.bases = <const u32*> address(pairing.lexicon.sections["base_numbers"])
        self._grow()
        cdef Graph graph = pairing.graph
        self._walk(graph, graph.forward_root, 0, 0, 0)
        if graph.added is not None:
            self._walk(graph.added, graph.added.forward_root, 0, graph.word_count, 0)
        budget.spend(0)

    def level(self, u64 number, u32 fewest, u32 most, bytes avoided not None, u64 seed):
        """Its letters and its centre, as the lexicon numbers them. None if there is no bee."""
        cdef u64 slot, sets = 0, count = 0, faultless = 0, shunned = 0
        cdef u8 letter
        for letter in avoided:
            shunned |= bit(letter)
        for slot in range(self.slots):
            sets += _has_pangram(&self.tallies[slot])
        cdef bytearray memory = allocate(sets * LETTERS * sizeof(Bee))
        cdef Bee* bees = <Bee*> writable(memory)
        for slot in range(self.slots):
            if _has_pangram(&self.tallies[slot]) and may_go_on(&self.meter.count):
                count += self._bees_of(
                    &self.tallies[slot], fewest, most, shunned, seed, bees + count
                )
        self.meter.spend(STEPS_TO_SORT * count)
        if not count:
            return None
        qsort(bees, count, sizeof(Bee), _compare)
        while faultless < count and not bees[faultless].key >> FAULT_SHIFT:
            faultless += 1
        cdef Bee bee = bees[number % min(max(faultless, <u64> FEWEST_LEVELS), count)]
        return bytes([x for x in range(64) if bee.letters >> x & 1]), bytes([bee.centre])

    cdef int _bees_of(
        self, const Tally* pangrams, u32 fewest, u32 most, u64 avoided, u64 seed, Bee* bees
    ) noexcept:
        """Writes one for each centre that will do, and returns how many."""
        cdef u32 answers[64]
        cdef u32 inflected[64]
        cdef u64 letters = pangrams.letters, subset = letters, rest, key
        cdef const Tally* tally
        cdef int centre, count = 0, turn
        memset(answers, 0, sizeof(answers))
        memset(inflected, 0, sizeof(inflected))
        while subset:
            tally = self._slot_of(subset)
            rest, subset = tally.letters, (subset - 1) & letters
            while rest:
                answers[lowest_bit(rest)] += tally.answers
                inflected[lowest_bit(rest)] += tally.inflected
                rest &= rest - 1
        self.meter.count.left -= 2 << LETTERS
        rest = letters
        while rest:
            centre, rest = lowest_bit(rest), rest & (rest - 1)
            if fewest <= answers[centre] <= most:
                key = (
                    INFLECTED_PANGRAM * (not pangrams.has_plain_familiar)
                    + SWAMPED * (INFLECTED_SHARE * inflected[centre] > answers[centre])
                    + AVOIDED_LETTER * (letters & avoided != 0)
                    + RUDE_PANGRAM * pangrams.has_offensive
                )
                key = key << FAULT_SHIFT | scramble(seed ^ scramble(letters) + centre) >> 8
                bees[count] = Bee(key, letters, centre)
                count += 1
        qsort(bees, count, sizeof(Bee), _compare)
        for turn in range(count):  # Drawn afresh, or letters with many centres would come early.
            key = bees[turn].key >> FAULT_SHIFT << FAULT_SHIFT | scramble(bees[turn].key) >> 8
            bees[turn].key = <u64> turn << TURN_SHIFT | key
        return count

    cdef int _walk(self, Graph graph, u32 node, int depth, u32 first, u64 letters) except -1:
        """Try each letter from `node`, below which the first word has the number `first`."""
        cdef u64 mask = mask_at(graph.cells, node), options = mask & self.pairing.setup.playable
        cdef u32 cell, edge, number
        cdef int letter
        if count_bits(letters) == LETTERS:
            options &= letters
        self.meter.count.left -= count_bits(options)
        while options and may_go_on(&self.meter.count):
            letter, options = lowest_bit(options), options & (options - 1)
            cell = edge_cell(node, mask, letter)
            edge, number = graph.cells[cell], first + graph.guides[cell]
            self.word[depth] = letter
            if ends_word(edge) and depth + 1 >= SHORTEST:
                self._count(number, depth + 1, letters | bit(letter))
            if child(edge):
                number += ends_word(edge)
                self._walk(graph, child(edge), depth + 1, number, letters | bit(letter))
        return 0

    cdef int _count(self, u32 number, int length, u64 letters) except -1:
        cdef const Setup* setup = &self.pairing.setup
        cdef u32 rank = setup.rating_ranks[number] if setup.rating_ranks else 0
        cdef bint is_offensive = setup.offensive and setup.offensive[number]
        if (rank < self.known_rank and not is_offensive) or is_removed(setup, number):
            return 0
        if 2 * self.size >= self.slots:
            self._grow()
        cdef Tally* tally = self._slot_of(letters)
        self.size += not tally.letters
        tally.letters = letters
        if is_offensive:
            tally.has_offensive = True
            return 0
        cdef bint is_inflected = (self.bases and self.bases[number]) or self._has_ending(length)
        tally.answers += 1
        tally.inflected += is_inflected
        tally.has_familiar |= rank >= self.familiar_rank
        tally.has_plain_familiar |= rank >= self.familiar_rank and not is_inflected
        self.meter.count.left -= SHORTEST
        return 0

    cdef bint _has_ending(self, int length) except -1:
        cdef bytes ending
        cdef i64 size
        for ending in self.endings:
            size = len(ending)  # NEED and KING are too short to be inflections.
            if length > size + 2 and not memcmp(self.word + length - size, <char*> ending, size):
                return True
        return False

    cdef inline Tally* _slot_of(self, u64 letters) noexcept:
        """The one that has them, or else the empty one where they would go."""
        cdef u64 slot = scramble(letters) & (self.slots - 1)
        while self.tallies[slot].letters and self.tallies[slot].letters != letters:
            slot = (slot + 1) & (self.slots - 1)
        return &self.tallies[slot]

    cdef int _grow(self) except -1:
        cdef bytearray earlier = self.memory
        cdef u64 slot, earlier_slots = self.slots
        self.slots = max(4 * self.slots, <u64> 256)
        self.memory = bytearray(self.slots * sizeof(Tally))
        self.tallies = <Tally*> writable(self.memory)
        cdef const Tally* tally
        for slot in range(earlier_slots):
            tally = <Tally*> writable(earlier) + slot
            if tally.letters:
                self._slot_of(tally.letters)[0] = tally[0]
        self.meter.count.left -= earlier_slots
        return 0


cdef inline bint _has_pangram(const Tally* tally) noexcept:
    return tally.has_familiar and count_bits(tally.letters) == LETTERS


cdef int _compare(const void* one, const void* other) noexcept nogil:
    cdef const Bee* a = <const Bee*> one
    cdef const Bee* b = <const Bee*> other
    if a.key != b.key:
        return 1 if a.key > b.key else -1
    if a.letters != b.letters:
        return 1 if a.letters > b.letters else -1
    return a.centre - b.centre
