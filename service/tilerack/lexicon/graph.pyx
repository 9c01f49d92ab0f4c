"""A word graph over mapped memory. `graph.pxd` has the layout."""

from libc.string cimport memcmp

from tilerack.bits cimport address
from tilerack.game.constants cimport MAX_LETTERS, MAX_WORD


cdef class Graph:
    def __cinit__(self, sections, Graph added=None):
        """`sections` is what `build_graph` made. It is trusted, so check a file before mapping."""
        self.sections = sections["graph"], sections["guides"], sections["lengths"]
        self.cells = <const u32*> address(self.sections[0])
        self.guides = <const u32*> address(self.sections[1])
        self.lengths = <const u32*> address(self.sections[2])
        self.forward_root, self.gaddag_root, self.word_count = sections["roots"].cast("I")
        self.added = added

    def number(self, bytes word not None):
        """A word's place in alphabetical order, or None if it is not a word."""
        cdef u32 edge = self.forward_root << 1
        cdef u8 letter
        for letter in word:
            edge = follow(self.cells, edge, letter) if letter <= MAX_LETTERS else 0
        if ends_word(edge):
            return number_of(self.cells, self.guides, self.forward_root, word, len(word))
        number = None if self.added is None else self.added.number(word)
        return None if number is None else self.word_count + number

    cdef u32 number_count(self) noexcept:
        return self.word_count + (0 if self.added is None else self.added.word_count)

    cdef u32 order_of(self, u32 number) noexcept:
        """Sorts all words alphabetically, but for added ones that are neighbours, which tie."""
        if number < self.word_count:
            return 2 * number + 1
        cdef u8 word[MAX_WORD]
        cdef u8 other[MAX_WORD]
        cdef int length = self.spell(number, word), other_length
        cdef u32 low = 0, high = self.word_count, middle
        while low < high:
            middle = (low + high) // 2
            other_length = self.spell(middle, other)
            if (memcmp(other, word, min(length, other_length)) or other_length - length) < 0:
                low = middle + 1
            else:
                high = middle
        return 2 * low

    cdef int spell(self, u32 number, u8* word) noexcept:
        """Write out the word with this number, which must be one. Returns its length."""
        cdef u32 node = self.forward_root, cell, edge
        cdef u64 letters
        cdef int length = 0
        if number >= self.word_count:
            return self.added.spell(number - self.word_count, word)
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
