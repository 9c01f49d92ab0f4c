"""Searches for a fill, by guessing one cell's letter at a time.

It starts afresh after ever more dead ends, and keeps the weights that they gave the runs. So it
soon works on the hardest part first, and given the steps it proves that there is no fill.

From a dead end it jumps back to the last guess that had a part in it. In a hard grid it then first
tries the letters that it had, so that what it jumped over is soon filled again.
"""

from array import array
from collections import defaultdict

from libc.string cimport memcpy

from tilerack.bits cimport (
    LETTER_SLOTS, address, allocate, bit, bits_below, count_bits, i64, lowest_bit, u8, u32, u64,
    writable
)
from tilerack.game.constants cimport MAX_LETTERS, MAX_SIDE
from tilerack.lexicon.pairing cimport Pairing, is_left_out
from tilerack.lexicon.shelves cimport (
    CHUNK, Shelf, count_from, number_at, rank_at, shelf_of, word_at
)
from tilerack.puzzles.crossword.guesses cimport (
    cross_shares, likeliest_letter, most_urgent_cell
)
from tilerack.puzzles.crossword.runs cimport (
    MAX_CELLS, MAX_RUNS, NO_RUN, Chunk, Domain, Frame, Grid, Run, chunks_of, describe, enqueue,
    propagate, push, push_domain, push_frame, restrict, settle
)
from tilerack.work.meter cimport Meter, may_go_on

cdef enum:
    STACK_BYTES = 30 << 20  # Only what is used is ever touched.
    FIRST_PATIENCE = 60  # Dead ends before the first restart.
    HARD_PATIENCE = 300
    STEPS_PER_RUN = 40  # To start a search, with the Python round it.
    STEPS_PER_OPTION = 15
    WORDS_A_STEP = 8
    LAST_BIT = 63  # Of a conflict set. All the deeper guesses share it.


cdef class FillSearch:
    """Cells are `bytes` of the lexicon's letters, with 0 for empty."""

    def __cinit__(self, Pairing pairing not None, u32 familiar_rank, u64 seed, budget):
        lexicon = pairing.lexicon
        self.pairing, self.meter, self.taste.chance = pairing, <Meter?> budget, seed
        self.stack, self.memory, self.grid.steps = allocate(STACK_BYTES), [], &self.meter.count
        self.familiar_rank, self.grid.chosen = familiar_rank, NO_RUN
        self.every_letter = bits_below(len(lexicon.alphabet)) << 1
        if lexicon.has_bases:
            self.grid.families = <const u32*> address(lexicon.sections["families"])
        self.grid.ranks = pairing.setup.rating_ranks

    def set_runs(self, list runs not None, int cell_count):
        """Each is the numbers of its cells."""
        cdef Grid* grid = &self.grid
        cdef int cell, number, place, side
        if len(runs) > MAX_RUNS or not 0 <= cell_count <= MAX_CELLS:
            raise ValueError("the grid is too large")
        grid.run_count, grid.cell_count, grid.old = len(runs), cell_count, NULL
        for cell in range(cell_count):
            grid.runs_of[cell][0] = grid.runs_of[cell][1] = NO_RUN
        for number, cells in enumerate(runs):
            if not (0 < len(cells) <= MAX_SIDE and 0 <= min(cells) <= max(cells) < cell_count):
                raise ValueError("not a run of this grid")
            grid.runs[number].shelf = self.shelf(len(cells))
            grid.runs[number].appeals, grid.runs[number].weight = self.appeals[len(cells)], 0
            for place, cell in enumerate(cells):
                side = grid.runs_of[cell][0] != NO_RUN
                grid.runs_of[cell][side], grid.places_of[cell][side] = number, place
                grid.runs[number].cells[place] = cell

    def avoid(self, words, int most):
        numbers = array("I", map(self.pairing.graph.number, words)).tobytes()
        self.memory.append(numbers)
        self.grid.avoided = <const u32*> <const char*> numbers
        self.grid.avoided_count, self.grid.most_avoided = len(words), most

    @property
    def weights(self):
        return [self.grid.runs[run].weight for run in range(self.grid.run_count)]

    @property
    def ranks(self):
        return [self.grid.runs[run].rank for run in range(self.grid.run_count)]

    def search(
        self, bytes given not None, list lowest_ranks not None, i64 steps, *, bytes hints=None,
        bint relatives=False, bint familiar=True, bint variety=False
    ):
        cdef Grid* grid = &self.grid
        cdef Outcome outcome = DEAD_END
        cdef i64 patience = FIRST_PATIENCE if familiar else HARD_PATIENCE
        self.last_step, self.last_failed = grid.steps.left - steps, -1
        self.taste.is_for_familiar, self.taste.is_for_variety = familiar, variety
        hints = hints or bytes(grid.cell_count)
        cdef const u8* first_hints = self.cells_of(hints)
        if self.start(given, lowest_ranks, relatives):
            while (outcome := self.run_for(patience, first_hints)) == STOPPED and self.has_steps():
                patience += patience // 3
        return self.conclude(outcome, given)

    cdef bytes conclude(self, Outcome outcome, bytes given):
        cdef Grid* grid = &self.grid
        cdef int cell
        self.proven = outcome == DEAD_END and not grid.is_out_of_room
        if not self.meter.charge(0) or outcome != FILLED:
            return None
        cdef const u64* letters = grid.frame.letters
        return bytes([given[cell] or lowest_bit(letters[cell]) for cell in range(grid.cell_count)])

    def words_for(self, int number, bytes given not None, list lowest_ranks not None):
        if not 0 <= number < self.grid.run_count:
            raise ValueError("not a run of this grid")
        cdef const Run* run = &self.grid.runs[number]
        cdef int length = run.shelf.length
        if not self.start(given, lowest_ranks, True):
            return
        cdef const Domain* domain = self.grid.frame.domains[number]
        if not domain:
            yield run.word[:length]
            return
        cdef Chunk chunk
        cdef float shares[MAX_SIDE][LETTER_SLOTS]
        cdef u64 words
        cdef u32 at
        cdef int place
        cdef double ease
        for place in range(length):
            cross_shares(&self.grid, number, place, &self.taste, shares[place])
        found = defaultdict(list)  # By rank, with the best first.
        for chunk in chunks_of(domain, length)[: domain.chunk_count]:
            words = chunk.words
            while words:
                at, words, ease = chunk.index * CHUNK + lowest_bit(words), words & (words - 1), 1
                for place in range(length):
                    ease *= shares[place][word_at(run.shelf, at)[place]]
                found[rank_at(run.shelf, at)].append((-ease, at))
        self.meter.charge(STEPS_PER_OPTION * domain.word_count)
        for tied in found.values():
            for _, at in sorted(tied):
                yield word_at(run.shelf, at)[:length]

    cdef const u8* cells_of(self, bytes cells) except NULL:
        if len(cells) != self.grid.cell_count:
            raise ValueError("not the cells of this grid")
        return cells

    cdef const Shelf* shelf(self, int length) except NULL:
        cdef Shelf* shelf = &self.shelves[length]
        if shelf.length:
            return shelf
        shelf[0] = shelf_of(self.pairing.lexicon, length)
        cdef u32 chunk_count = shelf.count // CHUNK + 1, at, rank
        cdef bytearray memory = bytearray(chunk_count * (sizeof(u64) + sizeof(float)))
        cdef u64* allowed = <u64*> writable(memory)
        cdef float* appeals = <float*> (allowed + chunk_count)
        cdef float rarity
        for at in range(shelf.count):
            if not is_left_out(&self.pairing.setup, number_at(shelf, at)):
                allowed[at // CHUNK] |= bit(at % CHUNK)
        for at in range(0, shelf.count, CHUNK):
            rank = min(rank_at(shelf, min(at + CHUNK // 2, shelf.count - 1)), self.familiar_rank)
            rarity = max(<float> count_from(shelf, rank) / shelf.count, 0.125)
            appeals[at // CHUNK] = 1 / (rarity * rarity * rarity * rarity)
        self.memory.append(memory)
        self.allowed[length], self.appeals[length] = allowed, appeals
        self.grid.steps.left -= shelf.count // WORDS_A_STEP
        return shelf

    cdef bint start(self, bytes given, list lowest_ranks, bint relatives) except -1:
        """Sets up the first frame. False at a dead end."""
        cdef Grid* grid = &self.grid
        cdef const u8* letters = self.cells_of(given)
        cdef int cell, run
        if len(lowest_ranks) != grid.run_count:
            raise ValueError("not the runs of this grid")
        grid.allows_relatives = relatives
        grid.top = <char*> writable(self.stack)
        grid.ceiling, grid.is_out_of_room = grid.top + STACK_BYTES, False
        grid.frame.letters = <u64*> push(grid, grid.cell_count * sizeof(u64))
        grid.frame.domains = <Domain**> push(grid, grid.run_count * sizeof(Domain*))
        grid.frame.settled_count = 0
        grid.steps.left -= STEPS_PER_RUN * (20 + grid.run_count)
        for cell in range(grid.cell_count):
            grid.frame.letters[cell] = bit(letters[cell] if letters[cell] <= MAX_LETTERS else 0)
            if not letters[cell] and grid.runs_of[cell][0] != NO_RUN:
                grid.frame.letters[cell] = self.pairing.setup.playable
        for run in range(grid.run_count):
            rank = lowest_ranks[run]
            if rank is None:
                self.take_as_given(run, letters)
            elif not self.open_run(run, rank):
                return False
        for run in range(grid.run_count):
            enqueue(grid, run, 0)
        return propagate(grid)

    cdef int take_as_given(self, int number, const u8* given) except -1:
        cdef Run* run = &self.grid.runs[number]
        cdef int place
        for place in range(run.shelf.length):
            run.word[place] = given[run.cells[place]]
        run.rank = run.family = run.conflicts = run.is_avoided = 0
        if (word_number := self.pairing.graph.number(run.word[: run.shelf.length])) is not None:
            describe(&self.grid, run, word_number)
        settle(&self.grid, number)
        return 0

    cdef bint open_run(self, int number, u32 lowest_rank) noexcept:
        cdef const Shelf* shelf = self.grid.runs[number].shelf
        cdef u32 count = count_from(shelf, lowest_rank), at
        cdef Domain* domain = push_domain(&self.grid, shelf.length, count // CHUNK + 1)
        if not domain:
            return False
        cdef Chunk* chunks = chunks_of(domain, shelf.length)
        cdef u64 words
        self.grid.frame.domains[number], domain.chunk_count, domain.word_count = domain, 0, 0
        domain.conflicts = 0
        for at in range(count // CHUNK + 1):
            words = self.allowed[shelf.length][at]
            words &= bits_below(count % CHUNK) if at == count // CHUNK else ~0ULL
            chunks[domain.chunk_count] = Chunk(words, at)
            domain.chunk_count += words != 0
            domain.word_count += count_bits(words)
        for at in range(<u32> shelf.length):
            domain.letters_seen[at] = self.every_letter
        self.grid.steps.left -= count // (CHUNK * WORDS_A_STEP)
        return True

    cdef bint has_steps(self) noexcept:
        cdef bint is_within = may_go_on(self.grid.steps) and self.grid.steps.left > self.last_step
        return is_within and not self.grid.is_out_of_room

    cdef Outcome run_for(self, i64 dead_ends, const u8* hints) noexcept:
        self.patience = dead_ends
        memcpy(self.hints, hints, self.grid.cell_count)
        return self.guess(0)

    cdef Outcome guess(self, int depth) noexcept:
        """Leaves the frame that has the fill, or else its own, less what it has ruled out."""
        cdef Grid* grid = &self.grid
        cdef Outcome outcome
        cdef Frame own
        cdef char* top
        cdef int cell, letter
        cdef u64 own_bit = bit(min(depth, LAST_BIT))
        cdef u64 others = ~own_bit if depth <= LAST_BIT else ~0ULL
        while (cell := self.next_cell()) >= 0:
            own, top = grid.frame, grid.top
            if self.patience <= 0 or not self.has_steps() or not push_frame(grid):
                return STOPPED
            letter = self.next_letter(cell)
            if restrict(grid, cell, bit(letter), own_bit):
                if not self.taste.is_for_familiar:
                    self.hints[cell] = letter
                outcome = self.guess(depth + 1)
            else:
                outcome, self.last_failed = DEAD_END, cell
                self.patience -= 1
            if outcome == FILLED:
                return FILLED
            grid.frame, grid.top = own, top
            if outcome == STOPPED:
                return STOPPED
            if not grid.conflicts & own_bit:
                return DEAD_END
            if self.hints[cell] == letter:
                self.hints[cell] = 0
            if not restrict(grid, cell, ~bit(letter), grid.conflicts & others):
                return DEAD_END
        return FILLED

    cdef int next_cell(self) noexcept:
        """Going back to the cell that failed soon undoes guesses that had nothing to do with it."""
        if self.last_failed >= 0 and count_bits(self.grid.frame.letters[self.last_failed]) > 1:
            return self.last_failed
        return most_urgent_cell(&self.grid, &self.taste)

    cdef int next_letter(self, int cell) noexcept:
        cdef int hint = self.hints[cell] & MAX_LETTERS
        if self.grid.frame.letters[cell] >> hint & 1:
            return hint
        return likeliest_letter(&self.grid, cell, &self.taste)
