"""Builds the word graph that `graph.pxd` describes.

Nodes are made children first, and a node equal to an earlier one *is* that one, so the graph is
minimal without a second pass. The forward half falls out of the sorted words. The backward half is
a trie of every distinct prefix, read backwards: far fewer strings than a GADDAG's rotations.
"""

from array import array

cimport cython
from cpython.bytearray cimport PyByteArray_Resize
from libc.string cimport memcmp, memcpy, memset

from tilerack.bits cimport (
    LETTER_SLOTS, allocate, bit, count_bits, highest_bit, scramble, u8, u32, u64, writable
)
from tilerack.game.constants cimport MAX_WORD
from tilerack.lexicon.graph cimport MASK_CELLS, TURN, child, ends_word, mask_at

cdef enum:
    NODES_A_CALL = 8192  # Looked up, whether new or not.
    FEW_PREFIXES = 16  # Fewer are quicker to sort by insertion than by counting.

cdef struct Prefix:
    u32 end  # Where its last letter is in the text.
    u32 edge  # The forward edge that it arrives by.


class GraphTooLargeError(Exception):
    pass


def build_graph(bytes text not None, u32 max_cells, now_and_then):
    """`text` is distinct words in order, with a zero byte before each and after the last."""
    cdef Py_ssize_t prefix_count = _count_prefixes(text)
    cdef _Builder builder = _Builder(text, prefix_count, min(max_cells, 1 << 30))
    builder.now_and_then = now_and_then
    cdef u32 forward_root = builder.add_forward(0)
    cdef u32 forward_size = builder.size
    cdef u32 gaddag_root = builder.add_backward(builder.prefixes, prefix_count, 0)
    guides, lengths = _describe(builder.cells, forward_size)
    PyByteArray_Resize(builder.cell_memory, builder.size * sizeof(u32))
    roots = array("I", [forward_root, gaddag_root, text.count(0) - 1]).tobytes()
    return {"graph": builder.cell_memory, "guides": guides, "lengths": lengths, "roots": roots}


cdef Py_ssize_t _count_prefixes(bytes text) except -1:
    """Also checks all that the builders rely on."""
    cdef const u8* letters = text
    cdef Py_ssize_t size = len(text), previous = 0, start = 1, shared, length, count = 0
    if not 2 < size < 1 << 31 or letters[0] or letters[size - 1]:
        raise ValueError("not a list of words")
    while start < size:
        shared = 0
        while letters[start + shared] and letters[start + shared] == letters[previous + shared]:
            shared += 1
        length = shared
        while 0 < letters[start + length] < LETTER_SLOTS:
            length += 1
        if letters[start + shared] <= letters[previous + shared]:
            raise ValueError("words out of order")
        if letters[start + length] or length > MAX_WORD:
            raise ValueError("not a word")
        count += length - shared
        previous, start = start, start + length + 1
    return count


@cython.final
cdef class _Builder:
    cdef object now_and_then
    cdef bytes text_memory
    cdef const u8* text
    cdef u32 word_start  # Of the word that `add_forward` has reached; its letters lead here.
    cdef u32 shared  # How many letters that word has in common with the one before.

    cdef bytearray prefix_memory
    cdef Prefix* prefixes
    cdef Prefix* spare_prefixes
    cdef u32 prefix_count

    cdef bytearray cell_memory
    cdef u32* cells
    cdef u32 size, capacity, max_cells

    cdef bytearray register_memory
    cdef u32* register  # Every node but 0, hashed by its cells.
    cdef u32 register_size, node_count, lookups

    def __cinit__(self, bytes text, Py_ssize_t prefix_count, u32 max_cells):
        self.text_memory, self.text, self.word_start = text, text, 1
        self.prefix_memory = allocate(2 * prefix_count * sizeof(Prefix))
        self.prefixes = <Prefix*> writable(self.prefix_memory)
        self.spare_prefixes = self.prefixes + prefix_count
        self.size = self.capacity = MASK_CELLS
        self.max_cells = max_cells
        self.cell_memory = bytearray(MASK_CELLS * sizeof(u32))
        self.cells = <u32*> writable(self.cell_memory)
        self.grow_register(bit(highest_bit(prefix_count | 1024)))  # Growing it is slow.

    cdef u32 add_forward(self, u32 depth) except? 0:
        """Take the words that share the current one's first `depth` letters and go on from them."""
        cdef u32 edges[LETTER_SLOTS]
        cdef u32 end, edge, count = 0
        cdef u64 mask = 0
        while self.shared >= depth and self.word_start < len(self.text_memory):
            end = self.word_start + depth
            edge = self.text[end + 1] == 0
            if edge:
                self.next_word(end + 2)
            else:
                self.shared = depth + 1
            edge |= self.add_forward(depth + 1) << 1
            mask |= bit(self.text[end])
            edges[count] = edge
            count += 1
            self.prefixes[self.prefix_count] = Prefix(end, edge)
            self.prefix_count += 1
        return self.add_node(mask, edges)

    cdef void next_word(self, u32 start) noexcept:
        self.shared = 0
        if start < len(self.text_memory):
            while self.text[start + self.shared] == self.text[self.word_start + self.shared]:
                self.shared += 1
        self.word_start = start

    cdef u32 add_backward(self, Prefix* prefixes, u32 count, u32 depth) except? 0:
        """The node for prefixes that end in the same `depth` letters."""
        cdef u32 edges[LETTER_SLOTS]
        cdef u32 start = 0, stop, edge_count = 0
        cdef u64 mask = 0
        cdef u8 letter
        cdef Prefix* first
        self.sort(prefixes, count, depth)
        while start < count:
            first = prefixes + start
            letter = self.letter(first, depth)
            stop = start + 1
            while stop < count and self.letter(prefixes + stop, depth) == letter:
                stop += 1
            if letter == TURN:
                edges[edge_count] = first.edge
            else:
                edges[edge_count] = self.add_backward(first, stop - start, depth + 1) << 1
                # That call sorted the group again, so a prefix that is used up now comes first.
                edges[edge_count] |= self.letter(first, depth + 1) == TURN and ends_word(first.edge)
            if letter != TURN or child(first.edge):
                mask |= bit(letter)
                edge_count += 1
            start = stop
        return self.add_node(mask, edges)

    cdef inline u8 letter(self, const Prefix* prefix, u32 depth) noexcept:
        """Counting from the end. The zero before a word reads as TURN."""
        return self.text[prefix.end - depth]

    cdef void sort(self, Prefix* prefixes, u32 count, u32 depth) noexcept:
        cdef u32 places[LETTER_SLOTS]
        cdef u32 at, place, total = 0
        cdef u8 letter
        cdef Prefix moved
        if count < FEW_PREFIXES:
            for at in range(1, count):
                moved, place = prefixes[at], at
                letter = self.letter(&moved, depth)
                while place and self.letter(prefixes + place - 1, depth) > letter:
                    prefixes[place] = prefixes[place - 1]
                    place -= 1
                prefixes[place] = moved
            return
        memset(places, 0, sizeof(places))
        for at in range(count):
            places[self.letter(prefixes + at, depth)] += 1
        for letter in range(LETTER_SLOTS):
            places[letter], total = total, total + places[letter]
        for at in range(count):
            letter = self.letter(prefixes + at, depth)
            self.spare_prefixes[places[letter]] = prefixes[at]
            places[letter] += 1
        memcpy(prefixes, self.spare_prefixes, count * sizeof(Prefix))

    cdef u32 add_node(self, u64 mask, const u32* edges) except? 0:
        """Write the node after the last, and keep it only if it is new."""
        cdef u32 node = self.size, size = MASK_CELLS + count_bits(mask)
        cdef u32* place
        if not mask:
            return 0
        if node + size > self.capacity:
            self.grow_cells(node + size)
        memcpy(self.cells + node, &mask, sizeof(mask))
        memcpy(self.cells + node + MASK_CELLS, edges, (size - MASK_CELLS) * sizeof(u32))
        place = self.find(node, size)
        if place[0]:
            return place[0]
        place[0] = node
        self.size += size
        self.node_count += 1
        if 2 * self.node_count > self.register_size:
            self.grow_register(2 * self.register_size)
        return node

    cdef u32* find(self, u32 node, u32 size) except NULL:
        """The register's place for a node: its twin's, or an empty one."""
        cdef u64 place = 0
        cdef u32 cell
        self.lookups += 1
        if self.lookups % NODES_A_CALL == 0:
            self.now_and_then()
        for cell in range(node, node + size):
            place = (place + self.cells[cell]) * 0x9E3779B97F4A7C15ULL
        place = scramble(place) & (self.register_size - 1)
        while self.register[place] and memcmp(
            self.cells + self.register[place], self.cells + node, size * sizeof(u32)
        ):
            place = (place + 1) & (self.register_size - 1)
        return self.register + place

    cdef int grow_cells(self, u32 needed) except -1:
        if needed > self.max_cells:
            raise GraphTooLargeError
        self.capacity = min(2 * needed, self.max_cells)
        PyByteArray_Resize(self.cell_memory, <Py_ssize_t> self.capacity * sizeof(u32))
        self.cells = <u32*> writable(self.cell_memory)
        return 0

    cdef int grow_register(self, u32 size) except -1:
        cdef u32 node = MASK_CELLS, node_size
        self.register_memory = None  # Freed first: it is rebuilt from the cells.
        self.register_memory = bytearray(<Py_ssize_t> size * sizeof(u32))
        self.register, self.register_size = <u32*> writable(self.register_memory), size
        while node < self.size:
            node_size = MASK_CELLS + count_bits(mask_at(self.cells, node))
            self.find(node, node_size)[0] = node
            node += node_size
        return 0


cdef tuple _describe(const u32* cells, u32 size):
    """The `guides` and `lengths` of the forward nodes, whose children all come before them."""
    memory = [bytearray(<Py_ssize_t> size * sizeof(u32)) for _ in range(3)]
    cdef u32* guides = <u32*> writable(memory[0])
    cdef u32* lengths = <u32*> writable(memory[1])
    cdef u32* words_below = <u32*> writable(memory[2])
    cdef u32 node = MASK_CELLS, cell, edge
    cdef u64 letters, ends
    while node < size:
        letters, ends = mask_at(cells, node), 0
        for cell in range(node + MASK_CELLS, node + MASK_CELLS + count_bits(letters)):
            edge = cells[cell]
            guides[cell] = words_below[node]
            words_below[node] += ends_word(edge) + words_below[child(edge)]
            letters |= mask_at(guides, child(edge))
            ends |= (ends_word(edge) | mask_at(lengths, child(edge))) << 1
        memcpy(guides + node, &letters, sizeof(letters))
        memcpy(lengths + node, &ends, sizeof(ends))
        node += MASK_CELLS + count_bits(mask_at(cells, node))
    return memory[0], memory[1]
