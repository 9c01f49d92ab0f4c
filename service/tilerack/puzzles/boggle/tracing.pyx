"""Finds the words that can be traced through touching cells, as in Boggle."""

from cpython.bytearray cimport PyByteArray_Resize
from libc.stdlib cimport qsort
from libc.string cimport memcpy

from tilerack.bits cimport bit, i64, u8, u16, u32, u64, writable
from tilerack.formats.json_text cimport (
    NAME_BYTES, JsonList, close_list, put, put_name, put_number, put_offensive, put_square
)
from tilerack.game.constants cimport MAX_SIDE, MAX_WORD
from tilerack.lexicon.graph cimport Graph, child, edge_cell, ends_word, mask_at
from tilerack.lexicon.pairing cimport Pairing, is_left_out
from tilerack.work.meter cimport Meter, Steps, may_go_on

cdef enum:
    STRIDE = MAX_SIDE + 2  # An empty cell on every side saves checking for the edge.
    MOST_BYTES = MAX_WORD * (NAME_BYTES + 24) + 96
    STEPS_PER_WORD = 40

cdef struct Cell:
    const u8* letters
    u64 first  # As a set. It is empty while the cell is on the path, or if it has no letters.
    int size

cdef struct Found:
    u64 order  # Longest first, then alphabetical.
    u32 number, path_at
    u8 length, path_size

cdef int[8] AROUND = [-STRIDE - 1, -STRIDE, 1 - STRIDE, -1, 1, STRIDE - 1, STRIDE, STRIDE + 1]
cdef int[9] SCORES = [1, 1, 1, 1, 1, 2, 3, 5, 11]  # By length.


def trace_words(Pairing pairing not None, list grid not None, int shortest, page, budget):
    """One page of the words as JSON, how many there are, and what they all score."""
    cdef Tracer tracer = Tracer(pairing, grid, shortest, budget)
    tracer.trace(pairing.graph, 0)
    if pairing.graph.added is not None:
        tracer.trace(pairing.graph.added, pairing.graph.word_count)
    budget.spend(0)
    return tracer.write(page.start, page.stop, budget), tracer.total, tracer.score


cdef class Tracer:
    cdef Pairing pairing
    cdef Graph graph
    cdef list spellings
    cdef bytearray seen, found, paths  # The first has a bit for each word of the list.
    cdef Steps* steps
    cdef Cell cells[STRIDE * STRIDE]
    cdef u16 path[MAX_WORD]
    cdef int shortest
    cdef i64 total, score

    def __cinit__(self, Pairing pairing, list grid, int shortest, budget):
        cdef bytes letters
        cdef Cell* cell
        self.pairing, self.shortest, self.steps = pairing, shortest, &(<Meter?> budget).count
        self.seen = bytearray(pairing.graph.number_count() // 8 + 1)
        self.spellings, self.found, self.paths = [], bytearray(), bytearray()
        if max(len(grid), *map(len, grid)) > MAX_SIDE:
            raise ValueError("the grid is too large")
        for row, line in enumerate(grid, 1):
            for col, tiles in enumerate(line, 1):
                self.spellings.append(letters := pairing.to_letters(tiles))
                cell = &self.cells[<int> (row * STRIDE + col)]
                cell.letters, cell.size = letters, len(letters)
                cell.first = bit(cell.letters[0]) if letters and 0 not in letters else 0

    cdef int trace(self, Graph graph, u32 first_number) except -1:
        cdef int at
        self.graph = graph
        for at in range(STRIDE * STRIDE):
            if self.cells[at].first:
                self.enter(at, graph.forward_root << 1, first_number, 0, 0)
        return 0

    cdef int enter(self, int at, u32 edge, u32 number, int length, int depth) except -1:
        """`number` is that of the word which `edge` ends, or else of the first word below it."""
        cdef const u32* graph = self.graph.cells
        cdef Cell* cell = &self.cells[at]
        cdef u64 mask, first = cell.first
        cdef u32 edge_at
        cdef int step
        for step in range(cell.size):
            mask = mask_at(graph, child(edge))
            if not mask & bit(cell.letters[step]):
                return 0
            edge_at = edge_cell(child(edge), mask, cell.letters[step])
            number += ends_word(edge) + self.graph.guides[edge_at]
            edge = graph[edge_at]
        self.steps.left -= 1 + cell.size
        if not may_go_on(self.steps):
            return 0
        self.path[depth] = at
        length += cell.size
        if ends_word(edge) and length >= self.shortest:
            self.keep(number, length, depth + 1)
        mask, cell.first = mask_at(graph, child(edge)), 0
        for step in range(8):
            if mask & self.cells[at + AROUND[step]].first:
                self.enter(at + AROUND[step], edge, number, length, depth + 1)
        cell.first = first
        return 0

    cdef int keep(self, u32 number, int length, int path_size) except -1:
        cdef u8* seen = <u8*> writable(self.seen) + number // 8
        cdef u32 path_at = len(self.paths)
        cdef u64 order = <u64> (MAX_WORD - length) << 32 | self.pairing.graph.order_of(number)
        if seen[0] & bit(number % 8) or is_left_out(&self.pairing.setup, number):
            return 0
        seen[0] |= bit(number % 8)
        PyByteArray_Resize(self.paths, path_at + path_size * sizeof(u16))
        memcpy(<u8*> writable(self.paths) + path_at, self.path, path_size * sizeof(u16))
        PyByteArray_Resize(self.found, (self.total + 1) * sizeof(Found))
        (<Found*> writable(self.found))[self.total] = Found(
            order, number, path_at, length, path_size
        )
        self.total += 1
        self.score += SCORES[min(length, 8)]
        self.steps.left -= STEPS_PER_WORD
        return 0

    cdef bytes write(self, i64 start, i64 stop, budget):
        cdef Found* found = <Found*> writable(self.found)
        cdef JsonList text = JsonList(budget)
        cdef i64 at
        qsort(found, self.total, sizeof(Found), _compare)
        for at in range(max(start, 0), min(stop, self.total)):
            text.cursor = self.put_word(text.next_item(MOST_BYTES), found + at)
        return text.finish()

    cdef char* put_word(self, char* out, const Found* found) noexcept:
        cdef const u16* path = <const u16*> (<u8*> writable(self.paths) + found.path_at)
        cdef const Cell* cell
        cdef int at, step
        cdef const u8* offensive = self.pairing.setup.offensive
        cdef u8 tile
        out = put(out, b'{"word":"')
        for at in range(found.path_size):
            cell = &self.cells[path[at]]
            for step in range(cell.size):
                tile = self.pairing.setup.tile_of[cell.letters[step]]
                out = put_name(out, &self.pairing.setup.names[tile])
        out = put(out, b'","cells":[')
        for at in range(found.path_size):
            out = put_square(put(out, b"{"), path[at] // STRIDE - 1, path[at] % STRIDE - 1)
            out = put(out, b"},")
        out = put_number(put(close_list(out), b',"score":'), SCORES[min(found.length, 8)])
        return put(put_offensive(out, offensive and offensive[found.number]), b"}")


cdef int _compare(const void* one, const void* other) noexcept nogil:
    cdef const Found* a = <const Found*> one
    cdef const Found* b = <const Found*> other
    return 1 if (a.order > b.order if a.order != b.order else a.number > b.number) else -1
