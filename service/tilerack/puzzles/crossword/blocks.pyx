"""Designs a grid's blocks, by simulated annealing.

A design is a few chosen blocks, and those that the rules then add. Its cost has three parts:

- Faults, for which a newspaper would refuse it: too many words, too few long ones, a clump of
  blocks, or a part that hangs on by one cell.
- Looks: cheaters, bends and walls of blocks, many words of three letters, and few of nine or more.
- How hard it is to fill. That keeps the long words apart, with short ones across them.
"""

from libc.math cimport sqrt
from libc.string cimport memset

from tilerack.bits cimport (
    bit, bits_below, count_bits, i64, lowest_bit, scramble, u8, u16, u32, u64
)
from tilerack.game.constants cimport LETTER
from tilerack.lexicon.pairing cimport Pairing
from tilerack.lexicon.shelves cimport CHUNK, Shelf, bitsets_at, count_from, shelf_of, words_with
from tilerack.puzzles.crossword.layouts cimport (
    MARGIN, Cells, Shapes, cells_at, flip_pair, has, has_neck, is_connected, open_cells, shapes_of,
    walls_over
)
from tilerack.puzzles.crossword.tightness cimport (
    LARGEST, Tightness, hardness, learn_letters, place_of, set_cell, share_of
)
from tilerack.work.meter cimport Meter, may_go_on

from tilerack.puzzles.crossword.layouts import CELLS_A_BLOCK, most_words

cdef enum:
    LONG = 8
    CELLS_A_LONG_WORD = 56
    FREE_THREES = 10  # More words of three letters cost, unless there is only one
    WORDS_A_THREE = 5  # in so many words.
    LONGEST_WALL = 5
    FAULT_COST = 300
    LENIENT_FAULT_COST = 60  # With extra words.
    LONGER_COST = 120  # For each long word that is wanted, unless it is longer still.
    NECK_FAULTS = 4
    LARGEST_WITH_NECKS = 7  # Without any, it would have too few fills.
    CHEATER_COST = 40
    BEND_COST = 15
    WALL_COST = 50
    THREE_COST = 30
    WHIM = 600  # Over the size: the most that a block costs or saves by chance, so grids differ.
    ONE_WORD_COST = 300  # For a run that only one word fits.
    BLAME_COST = 400
    INVALID = 1 << 30
    STEPS_TO_LEARN = 8000

cdef struct RunCost:
    u16 cost  # 0 until it is known.
    short share  # Of each cell's tightness.

cdef struct Tally:
    int cost, words, threes, longs, longer


cdef class Designer:
    cdef Pairing pairing
    cdef Meter meter
    cdef int size, most_blocks, most_words, fewest_longs, care, fault_cost
    cdef Shelf shelves[LARGEST + 1]  # Cut to the words that should be used.
    cdef Cells given, chosen, lettered
    cdef u64 chance
    cdef u8 tiles[2][LARGEST][LARGEST]  # By rows, and by columns.
    cdef short whims[LARGEST][LARGEST]
    cdef RunCost run_costs[2][LARGEST][LARGEST][LARGEST + 1]  # By line, start and length.
    # Of the design that was last costed. The next differs from it in only a few lines.
    cdef u64 lines[2][LARGEST]
    cdef Tally tallies[2][LARGEST]
    cdef Tightness tightness
    cdef int faults

    def __cinit__(self, int size, Pairing pairing not None, u32 lowest_rank, u64 seed, budget):
        cdef int length
        if not 3 <= size <= LARGEST:
            raise ValueError("not the size of a grid")
        self.size, self.pairing, self.meter, self.chance = size, pairing, <Meter?> budget, seed
        self.most_blocks, self.tightness.size = size * size // CELLS_A_BLOCK, size
        self.fewest_longs = size * size // CELLS_A_LONG_WORD if size > LONG + 1 else 0
        for length in range(1, LARGEST + 1):
            self.shelves[length] = shelf_of(pairing.lexicon, length)
            self.shelves[length].count = count_from(&self.shelves[length], lowest_rank)
        learn_letters(&self.tightness, self.shelves)
        self.meter.charge(STEPS_TO_LEARN)

    def start(self, blocks, dict tiles not None):
        """On a new grid, with these blocks and tiles in it. It must be possible."""
        cdef int size = self.size, whim = WHIM // size, row, col
        self.given = self.chosen = cells_at(size, blocks)
        self.lettered = cells_at(size, tiles)
        memset(self.tiles, 0, sizeof(self.tiles))
        memset(self.run_costs, 0, sizeof(self.run_costs))
        for (row, col), tile in tiles.items():
            self.tiles[0][row][col] = self.tiles[1][col][row] = tile & LETTER
        for row in range(size):
            for col in range(size):
                self.whims[row][col] = <int> (self.roll() % (2 * whim)) - whim

    def blame(self, int row, int col, bint is_down, int length, double share):
        """Makes a run cost more, for its share of the dead ends that kept a design from a fill."""
        cdef int line = col if is_down else row, start = row if is_down else col
        if not (0 <= line < self.size and 0 <= start < start + length <= self.size):
            raise ValueError("not a run of this grid")
        cdef RunCost* run = self.run_cost(is_down, line, start, length)
        run.cost = min(run.cost + <int> (share * BLAME_COST), 0xFFFF)

    def design(self, int rounds, int heat, int care, int extra_words):
        """Its cost and the squares of its blocks. It goes on from the last design.

        `heat` is the most that a change may add to the cost at first, and `care` multiplies the
        cost of looks. With no `extra_words`, it gives None rather than a design with a fault.
        """
        cdef int size = self.size, cost, changed_cost, lowest = INVALID, most, turn, row, col
        cdef Cells chosen = self.chosen, changed, white, best
        cdef u64 chance
        self.care, self.most_words = care, most_words(size) + extra_words
        self.fault_cost = LENIENT_FAULT_COST if extra_words else FAULT_COST
        memset(self.lines, 0xFF, sizeof(self.lines))
        cost = self.cost_of(&chosen, &white, INVALID)
        if extra_words or not self.faults:
            best, lowest = white, cost
        for turn in range(rounds):
            if not may_go_on(&self.meter.count):
                break
            changed, chance = chosen, self.roll()
            self.change(&changed, chance)
            most = cost + <i64> (chance >> 56) * (rounds - turn) * heat // rounds // 256
            if (changed_cost := self.cost_of(&changed, &white, most)) > most:
                continue
            chosen, cost = changed, changed_cost
            if cost < lowest and (extra_words or not self.faults):
                self.chosen, best, lowest = chosen, white, cost
        self.meter.charge(0)
        if lowest == INVALID:
            return None
        squares = [divmod(turn, size) for turn in range(size * size)]
        return lowest, [(row, col) for row, col in squares if not has(&best, row, col)]

    cdef inline u64 roll(self) noexcept:
        self.chance = scramble(self.chance)
        return self.chance

    cdef void change(self, Cells* chosen, u64 chance) noexcept:
        """Adds a block, takes one away, moves one anywhere, or moves one by a square."""
        cdef int size = self.size, kind = chance & 7, loose_count = 0, row, col
        cdef u16 loose[LARGEST * LARGEST]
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

    cdef int cost_of(self, const Cells* chosen, Cells* white, int most) noexcept:
        """It stops as soon as the cost is known to be over `most`."""
        cdef int size = self.size
        self.meter.count.left -= size
        if not 0 <= open_cells(size, chosen, &self.lettered, white) <= self.most_blocks:
            return INVALID
        cdef Tally tally = self.tally(white)
        cdef Shapes shapes = shapes_of(size, white)
        self.meter.count.left -= 5 * size
        cdef int excess = max(tally.words - self.most_words, 0)
        self.faults = shapes.clumps + max(self.fewest_longs - tally.longs, 0)
        cdef int looks = CHEATER_COST * shapes.cheaters + BEND_COST * shapes.bends
        cdef int free_threes = max(self.most_words // WORDS_A_THREE, FREE_THREES)
        looks += THREE_COST * max(tally.threes - free_threes, 0)
        looks += min(LONGER_COST, self.fault_cost) * max(self.fewest_longs - tally.longer, 0)
        cdef int cost = tally.cost + self.care * looks
        cost += FAULT_COST * excess + self.fault_cost * self.faults
        self.faults += excess
        if cost > most or (cost := cost + hardness(&self.tightness)) > most:
            return INVALID
        self.meter.count.left -= 2 * size
        cost += self.care * WALL_COST * walls_over(size, white, LONGEST_WALL)
        if cost > most or not is_connected(size, white):
            return INVALID
        self.meter.count.left -= 4 * size
        if size > LARGEST_WITH_NECKS and has_neck(size, white):
            self.faults += NECK_FAULTS
            cost += NECK_FAULTS * self.fault_cost
        return cost

    cdef Tally tally(self, const Cells* white) noexcept:
        cdef int size = self.size, line, is_down
        cdef u64 lines[2][LARGEST]
        cdef u64 blocks
        cdef Tally total = Tally(0, 0, 0, 0, 0)
        cdef const Tally* tally
        for line in range(size):
            lines[0][line], lines[1][line] = white.rows[MARGIN + line], bits_below(size)
        for line in range(size):
            blocks = ~lines[0][line] & bits_below(size)
            while blocks:
                lines[1][lowest_bit(blocks)] ^= bit(line)
                blocks &= blocks - 1
        for is_down in range(2):
            for line in range(size):
                if self.lines[is_down][line] != lines[is_down][line]:
                    self.set_line(is_down, line, lines[is_down][line])
                tally = &self.tallies[is_down][line]
                total.cost += tally.cost
                total.words += tally.words
                total.threes += tally.threes
                total.longs += tally.longs
                total.longer += tally.longer
        return total

    cdef void set_line(self, bint is_down, int line, u64 white) noexcept:
        cdef Tally tally = Tally(0, 0, 0, 0, 0)
        cdef int start = 0, length, at, place
        cdef const RunCost* run
        while start < self.size:
            if not (length := lowest_bit(~(white >> start))):
                tally.cost += 0 if is_down else self.care * self.whims[line][start]
                set_cell(&self.tightness, is_down, line, start, 0, 0)
                start += 1
                continue
            run = self.run_cost(is_down, line, start, length)
            for at in range(length):
                place = 0 if self.tiles[is_down][line][start + at] else place_of(length, at)
                set_cell(&self.tightness, is_down, line, start + at, run.share, place)
            start += length
            tally.cost += run.cost
            tally.words += 1
            tally.threes += length == 3
            tally.longs += length >= LONG
            tally.longer += length > LONG
        self.lines[is_down][line], self.tallies[is_down][line] = white, tally

    cdef inline RunCost* run_cost(self, bint is_down, int line, int start, int length) noexcept:
        cdef RunCost* run = &self.run_costs[is_down][line][start][length]
        cdef const u8* tiles = &self.tiles[is_down][line][start]
        cdef int empty = 0, at
        cdef double words
        if not run.cost:
            for at in range(length):
                empty += not tiles[at]
            run.cost = 1
            if empty:  # A theme word is no trouble.
                words = 0.1 + self.fitting(tiles, length)
                run.cost += <int> (ONE_WORD_COST / sqrt(words))
                run.share = share_of(&self.tightness, length, empty, words)
        return run

    cdef u32 fitting(self, const u8* tiles, int length) noexcept:
        """About how many words fit."""
        cdef const Shelf* shelf = &self.shelves[length]
        cdef u8 places[LARGEST]
        cdef int size = 0, at, letter
        cdef u32 chunk, count = 0
        cdef u64 words
        for at in range(length):
            places[size] = at
            size += tiles[at] != 0
        if not size:
            return shelf.count
        for chunk in range((shelf.count + CHUNK - 1) // CHUNK):
            words = bits_below(shelf.count % CHUNK) if chunk == shelf.count // CHUNK else ~0ULL
            for at in range(size):
                letter = self.pairing.setup.letter_of[tiles[places[at]]]
                words &= words_with(bitsets_at(shelf, chunk, places[at]), letter)
            count += count_bits(words)
        self.meter.count.left -= shelf.count // CHUNK // 4
        return count
