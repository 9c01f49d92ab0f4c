"""Searches for a fill that changes at most so many words of an earlier one.

A run has *changed* once one of its cells can no longer have its old letter. The search takes a cell
where a changed run crosses one that has not, and first keeps its letter and then rules it out. When
there is no such cell left, every other word stays, and the changed runs are filled as usual.
"""

from libc.string cimport memcpy

from tilerack.bits cimport bit, count_bits, i64, lowest_bit, u8, u32, u64
from tilerack.game.constants cimport MAX_LETTERS, MAX_SIDE
from tilerack.lexicon.shelves cimport count_from
from tilerack.puzzles.crossword.runs cimport (
    MAX_RUNS, NO_RUN, Frame, Grid, Run, enqueue, keep_first_words, propagate, push_frame, restrict
)
from tilerack.puzzles.crossword.search cimport DEAD_END, FILLED, STOPPED, FillSearch, Outcome

cdef enum:
    PATIENCE = 200  # Dead ends, in filling one set of changed runs.
    OPERATIONS_A_STEP = 8
    STEPS_PER_WORD = 30


cdef class NearSearch(FillSearch):
    cdef bytes old
    cdef u8 is_lost[MAX_RUNS + 1]  # Whether it counts as changed from the start.
    cdef u8 is_changed[MAX_RUNS + 1]
    cdef u8 is_open[MAX_RUNS]  # Whether it had a choice of words at the start.
    cdef u32 floor  # The lowest rank for a new word.
    cdef u32 counts[MAX_SIDE + 1]  # By length, the words from that rank up.
    cdef int most
    cdef bint gave_up, met_limit
    cdef set words
    cdef readonly bint is_exhausted

    def set_old(self, bytes old not None, lost):
        self.grid.old, self.old = self.cells_of(old), old
        for run in range(self.grid.run_count):
            self.is_lost[run] = run in lost

    def cannot_stay(self, bytes given not None, list lowest_ranks not None):
        cdef Grid* grid = &self.grid
        if not grid.old:
            raise ValueError("no earlier fill")
        if not self.start(given, lowest_ranks, True):
            return None
        cdef Frame own = grid.frame
        cdef char* top = grid.top
        self.mark_changes()
        found = set()
        for run in range(grid.run_count):
            if self.is_changed[run] or not push_frame(grid):
                found.add(run)
                continue
            self.keep(run)
            if not propagate(grid):
                found.add(run)
            grid.frame, grid.top = own, top
        return found

    def within(
        self, int most, bytes given not None, list lowest_ranks not None, i64 steps, *,
        u32 floor=0, bint relatives=False, int run=NO_RUN, set words=None
    ):
        cdef Grid* grid = &self.grid
        cdef Outcome outcome = DEAD_END
        cdef int at
        if not grid.old or not (0 <= run < grid.run_count if words else run == NO_RUN):
            raise ValueError("no earlier fill, or not a run of this grid")
        self.most, self.floor, self.words, grid.chosen = most, floor, words, run
        self.last_step, self.gave_up, self.met_limit = grid.steps.left - steps, False, False
        self.taste.is_for_familiar, self.taste.is_for_variety = True, False
        if self.start(given, lowest_ranks, relatives):
            for at in range(grid.run_count):
                self.is_open[at] = grid.frame.domains[at] != NULL
            for at in range(MAX_SIDE + 1):
                if floor and self.shelves[at].length:
                    self.counts[at] = count_from(&self.shelves[at], floor)
            outcome = self.explore()
        grid.chosen = NO_RUN
        found = self.conclude(STOPPED if outcome == DEAD_END and self.gave_up else outcome, given)
        self.is_exhausted = outcome == DEAD_END and not self.met_limit
        return found

    cdef Outcome explore(self):
        cdef Grid* grid = &self.grid
        cdef Outcome outcome
        cdef Frame own
        cdef char* top
        cdef int cell, letter
        while self.is_promising():
            if not self.has_steps():
                return STOPPED
            if (cell := self.border_cell()) >= 0:
                letter = grid.old[cell] & MAX_LETTERS
            elif self.keep_the_rest():
                if not propagate(grid):
                    break
                continue
            elif (cell := self.chosen_cell()) >= 0:
                letter = lowest_bit(grid.frame.letters[cell])
            else:
                return self.fill_changed()
            own, top = grid.frame, grid.top
            if not push_frame(grid):
                return STOPPED
            if restrict(grid, cell, bit(letter), 0) and (outcome := self.explore()) != DEAD_END:
                return outcome
            grid.frame, grid.top = own, top
            if not restrict(grid, cell, ~bit(letter), 0):
                break
        return DEAD_END

    cdef bint is_promising(self) except -1:
        """Whether few enough runs have changed, and each may still get a good enough word."""
        cdef Grid* grid = &self.grid
        cdef int run
        while True:
            if self.words and not grid.frame.domains[grid.chosen]:
                if self.chosen_word() in self.words:
                    return False
            if self.mark_changes() > self.most:
                self.met_limit = True
                return False
            for run in range(grid.run_count if self.floor else 0):
                if not (self.is_changed[run] and self.is_open[run]):
                    continue
                if grid.frame.domains[run]:
                    keep_first_words(grid, run, self.counts[grid.runs[run].shelf.length])
                elif grid.runs[run].rank < self.floor:
                    propagate(grid)  # So that none stays queued.
                    return False
            if not grid.queue_size:
                return True
            if not propagate(grid):
                return False

    cdef int mark_changes(self) noexcept:
        cdef Grid* grid = &self.grid
        cdef int at, count = 0
        memcpy(self.is_changed, self.is_lost, grid.run_count)
        for at in range(grid.cell_count):
            if not grid.frame.letters[at] & self.old_bit(at):
                self.is_changed[grid.runs_of[at][0]] = self.is_changed[grid.runs_of[at][1]] = True
        self.is_changed[NO_RUN] = True
        for at in range(grid.run_count):
            count += self.is_changed[at]
        grid.steps.left -= 2 * (grid.cell_count + grid.run_count) // OPERATIONS_A_STEP
        return count

    cdef inline u64 old_bit(self, int cell) noexcept:
        cdef int letter = self.grid.old[cell]
        return bit(letter if letter <= MAX_LETTERS else 0)

    cdef int border_cell(self) noexcept:
        """An open one between a changed run and another, in the run that is likeliest to fail."""
        cdef Grid* grid = &self.grid
        cdef int run, place, cell, best = -1
        cdef float size, least = 1e30
        for run in range(grid.run_count):
            if not (self.is_changed[run] and grid.frame.domains[run]):
                continue
            size = grid.frame.domains[run].word_count / (1 + grid.runs[run].weight)
            for place in range(grid.runs[run].shelf.length if size < least else 0):
                cell = grid.runs[run].cells[place]
                if count_bits(grid.frame.letters[cell]) > 1 and not (
                    self.is_changed[grid.runs_of[cell][0]] & self.is_changed[grid.runs_of[cell][1]]
                ):
                    best, least = cell, size
                    break
        return best

    cdef bint keep_the_rest(self) noexcept:
        """Whether there was any left to keep."""
        cdef int run
        for run in range(self.grid.run_count):
            if not self.is_changed[run]:
                self.keep(run)
        return self.grid.queue_size > 0

    cdef void keep(self, int run) noexcept:
        cdef Grid* grid = &self.grid
        cdef int place, cell
        for place in range(grid.runs[run].shelf.length):
            cell = grid.runs[run].cells[place]
            if grid.frame.letters[cell] != self.old_bit(cell):
                grid.frame.letters[cell] = self.old_bit(cell)
                enqueue(grid, grid.runs_of[cell][0], 0)
                enqueue(grid, grid.runs_of[cell][1], 0)

    cdef int chosen_cell(self) noexcept:
        cdef const Run* run = &self.grid.runs[self.grid.chosen]
        cdef int place
        for place in range(run.shelf.length if self.grid.chosen != NO_RUN else 0):
            if count_bits(self.grid.frame.letters[run.cells[place]]) > 1:
                return run.cells[place]
        return -1

    cdef bytes chosen_word(self):
        cdef const Run* run = &self.grid.runs[self.grid.chosen]
        self.grid.steps.left -= STEPS_PER_WORD
        return run.word[: run.shelf.length]

    cdef Outcome fill_changed(self):
        self.last_failed = -1
        cdef Outcome outcome = self.run_for(PATIENCE, self.grid.old)
        if outcome == FILLED and self.words:
            self.words.add(self.chosen_word())
            return DEAD_END
        if outcome == STOPPED and self.has_steps():
            self.gave_up = True
            return DEAD_END
        return outcome
