"""Designs a grid's blocks, by simulated annealing.

A design is a few chosen blocks, and those that the rules then add. It costs more the longer the
runs that cross in each cell, and the fewer the words that fit each run, since both make a fill
hard. Clumps of blocks cost too, since they look bad.
"""

from libc.math cimport sqrt
from libc.string cimport memset

from tilerack.bits cimport bits_below, count_bits, i64, lowest_bit, scramble, u8, u16, u32, u64
from tilerack.game.constants cimport LETTER, MAX_SIDE
from tilerack.lexicon.pairing cimport Pairing
from tilerack.lexicon.shelves cimport CHUNK, Shelf, bitsets_at, count_from, shelf_of, words_with
from tilerack.puzzles.crossword.layouts cimport MARGIN, Cells, cells_at, flip_pair, has, open_cells
from tilerack.work.meter cimport Meter, may_go_on

from tilerack.puzzles.crossword.layouts import CELLS_A_BLOCK

cdef enum:
    WHIM = 240  # Over the size: the most that a block costs by chance, so that small grids differ.
    EXCESS_COST = 120  # For each block over the number wanted.
    ONE_WORD_COST = 300  # For a run that only one word fits.
    BLAME_COST = 400
    INVALID = 1 << 30
    CELLS_A_STEP = 6


cdef class Designer:
    cdef Pairing pairing
    cdef Meter meter
    cdef int size, wanted, clump_cost, block_count
    cdef Shelf shelves[MAX_SIDE + 1]  # Cut to the words that may be used.
    cdef Cells given, chosen, lettered
    cdef u64 chance
    cdef u8 tiles[2][MAX_SIDE][MAX_SIDE]  # By rows, and by columns.
    cdef u8 whims[MAX_SIDE][MAX_SIDE]
    # By line, start and length, once they are known.
    cdef u16 run_costs[2][MAX_SIDE][MAX_SIDE][MAX_SIDE + 1]

    def __cinit__(self, int size, Pairing pairing not None, u32 lowest_rank, u64 seed, budget):
        cdef int length
        self.size, self.pairing, self.meter, self.chance = size, pairing, <Meter?> budget, seed
        for length in range(1, min(size, MAX_SIDE) + 1):
            self.shelves[length] = shelf_of(pairing.lexicon, length)
            self.shelves[length].count = count_from(&self.shelves[length], lowest_rank)

    def start(self, blocks, dict tiles not None):
        """On a new grid, with these blocks and tiles in it. It must be possible."""
        cdef int size = self.size, row, col
        self.given = self.chosen = cells_at(size, blocks)
        self.lettered = cells_at(size, tiles)
        memset(self.tiles, 0, sizeof(self.tiles))
        memset(self.run_costs, 0, sizeof(self.run_costs))
        for (row, col), tile in tiles.items():
            self.tiles[0][row][col] = self.tiles[1][col][row] = tile & LETTER
        for row in range(size):
            for col in range(size):
                self.whims[row][col] = self.roll() % (WHIM // size)

    def blame(self, int row, int col, bint is_down, int length, double share):
        """Makes a run cost more, for its share of the dead ends that kept a design from a fill."""
        cdef int line = col if is_down else row, start = row if is_down else col
        if not (0 <= line < self.size and 0 <= start < start + length <= self.size):
            raise ValueError("not a run of this grid")
        cdef int cost = self.run_cost(is_down, line, start, length) + <int> (share * BLAME_COST)
        self.run_costs[is_down][line][start][length] = min(cost, 0xFFFF)

    def design(self, int wanted, int clump_cost, int rounds, int heat):
        """The squares of about `wanted` blocks. It goes on from the last design.

        A clump is 2 by 2 blocks, with the outside counting as blocks. `heat` is the most that a
        change may add to the cost at first.
        """
        cdef int size = self.size, most = size * size // CELLS_A_BLOCK
        cdef int cost, changed_cost, lowest, allowance, turn, row, col
        cdef Cells chosen = self.chosen, changed, white, best
        cdef u64 chance
        self.wanted, self.clump_cost = wanted, clump_cost
        cost = lowest = self.cost_of(&chosen, &best)
        for turn in range(rounds):
            if not may_go_on(&self.meter.count):
                break
            changed, chance = chosen, self.roll()
            self.change(&changed, chance)
            changed_cost = self.cost_of(&changed, &white)
            allowance = <i64> (chance >> 56) * (rounds - turn) * heat // rounds // 256
            if changed_cost - cost <= allowance:
                chosen, cost = changed, changed_cost
                if cost < lowest and self.block_count <= most:
                    self.chosen, best, lowest = chosen, white, cost
        self.meter.charge(0)
        squares = [divmod(turn, size) for turn in range(size * size)]
        return [(row, col) for row, col in squares if not has(&best, row, col)]

    cdef inline u64 roll(self) noexcept:
        self.chance = scramble(self.chance)
        return self.chance

    cdef void change(self, Cells* chosen, u64 chance) noexcept:
        """Adds a block, takes one away, moves one anywhere, or moves one by a square."""
        cdef int size = self.size, kind = chance & 7, loose_count = 0, row, col
        cdef u16 loose[MAX_SIDE * MAX_SIDE]
        cdef u64 cols
        for row in range(size if kind > 1 else 0):
            cols = chosen.rows[MARGIN + row] & ~self.given.rows[MARGIN + row]
            while cols:
                loose[loose_count] = row * size + lowest_bit(cols)
                cols, loose_count = cols & (cols - 1), loose_count + 1
        if loose_count:
            col = loose[(chance >> 3 & 0xFFFF) % loose_count]
            row, col = col // size, col % size
            flip_pair(size, chosen, row, col, False)
            if kind == 2:
                return
        if loose_count and kind > 4:
            row = min(max(row + <int> ((chance >> 20 & 0xFFF) % 3) - 1, 0), size - 1)
            col = min(max(col + <int> ((chance >> 32 & 0xFFF) % 3) - 1, 0), size - 1)
        else:
            row, col = (chance >> 20 & 0xFFF) % size, (chance >> 32 & 0xFFF) % size
        flip_pair(size, chosen, row, col, True)

    cdef int cost_of(self, const Cells* chosen, Cells* white) noexcept:
        cdef u8 across[MAX_SIDE][MAX_SIDE + 1]  # The length of each cell's run.
        cdef int size = self.size, row, col, at, length, cost = 0
        cdef u64 cells
        self.block_count = open_cells(size, chosen, &self.lettered, white)
        self.meter.count.left -= size
        if self.block_count < 0:
            return INVALID
        self.meter.count.left -= size * size // CELLS_A_STEP
        for row in range(size):
            cells = white.rows[MARGIN + row]
            while cells:
                col = lowest_bit(cells)
                length = lowest_bit(~(cells >> col))
                cells &= ~bits_below(col + length)
                cost += self.run_cost(0, row, col, length)
                memset(&across[row][col], length, length)
        for col in range(size):
            length = 0
            for row in range(size + 1):
                if has(white, row, col):
                    length += 1
                    continue
                cost += self.whims[row][col] if row < size else 0
                cost += self.run_cost(1, col, row - length, length) if length else 0
                for at in range(row - length, row):
                    cost += length * across[at][col]
                length = 0
        for row in range(MARGIN - 1, MARGIN + size):
            cells = (white.rows[row] | white.rows[row + 1]) << 1
            cost += self.clump_cost * count_bits(~(cells | cells >> 1) & bits_below(size + 1))
        return cost + EXCESS_COST * max(self.block_count - self.wanted, 0)

    cdef inline int run_cost(self, bint is_down, int line, int start, int length) noexcept:
        cdef u16* cost = &self.run_costs[is_down][line][start][length]
        cdef u32 count
        if not cost[0]:
            count = self.fitting(&self.tiles[is_down][line][start], length)
            cost[0] = 1 + <int> (ONE_WORD_COST / sqrt(0.1 + count))
        return cost[0]

    cdef u32 fitting(self, const u8* tiles, int length) noexcept:
        """About how many words fit. A theme word counts as many."""
        cdef const Shelf* shelf = &self.shelves[length]
        cdef u8 places[MAX_SIDE]
        cdef int size = 0, at, letter
        cdef u32 chunk, count = 0
        cdef u64 words
        for at in range(length):
            places[size] = at
            size += tiles[at] != 0
        if size in (0, length):
            return ~0U if size else shelf.count
        for chunk in range((shelf.count + CHUNK - 1) // CHUNK):
            words = bits_below(shelf.count % CHUNK) if chunk == shelf.count // CHUNK else ~0ULL
            for at in range(size):
                letter = self.pairing.setup.letter_of[tiles[places[at]]]
                words &= words_with(bitsets_at(shelf, chunk, places[at]), letter)
            count += count_bits(words)
        self.meter.count.left -= shelf.count // CHUNK // 4
        return count
