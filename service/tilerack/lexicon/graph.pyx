"""A word graph over mapped memory. `graph.pxd` has the layout."""

from tilerack.bits cimport address, lowest_bit


cdef class Graph:
    def __cinit__(self, sections):
        """`sections` is what `build_graph` made. It is trusted, so check a file before mapping."""
        self.sections = sections["graph"], sections["guides"], sections["lengths"]
        self.cells = <const u32*> address(self.sections[0])
        self.guides = <const u32*> address(self.sections[1])
        self.lengths = <const u32*> address(self.sections[2])
        self.forward_root, self.gaddag_root, self.word_count = sections["roots"].cast("I")

    def number(self, bytes word not None):
        """A word's place in alphabetical order, or None if it is not a word."""
        cdef u32 edge = self.forward_root << 1, number = 0, cell
        cdef u8 letter
        for letter in word:
            if letter >= 64 or not letters_after(self.cells, edge) & bit(letter):
                return None
            cell = edge_cell(child(edge), mask_at(self.cells, child(edge)), letter)
            number += ends_word(edge) + self.guides[cell]
            edge = self.cells[cell]
        return number if ends_word(edge) else None

    cdef int spell(self, u32 number, u8* word) noexcept:
        """Write out the word with this number, which must be one. Returns its length."""
        cdef u32 node = self.forward_root, cell, edge
        cdef u64 letters
        cdef int length = 0
        while True:
            letters = mask_at(self.cells, node)
            cell = node + MASK_CELLS
            while letters & (letters - 1) and self.guides[cell + 1] <= number:
                letters &= letters - 1
                cell += 1
            word[length] = lowest_bit(letters)
            length += 1
            number -= self.guides[cell]
            edge = self.cells[cell]
            if ends_word(edge) and number == 0:
                return length
            number -= ends_word(edge)
            node = child(edge)
