# The word graph: a minimal automaton of the list, and a GADDAG that shares its nodes.
#
# `cells` is an array of 32-bit cells. A *node* is the index of its first cell:
#
#     [ mask of letters that leave it (2 cells) ][ an edge for each, in letter order ]
#
# An *edge* is `child << 1 | ends_word`, or 0 for no way on. Node 0 has no letters.
#
# From `forward_root` a word is read left to right. From `gaddag_root` it is read from any of its
# letters leftwards to its first, then over the TURN edge, then rightwards. TURN leads to the very
# node that `forward_root` reaches by the same prefix. An edge on the way left ends a word when the
# letters so far are a whole word.
#
# The forward nodes come first, and two arrays of the same shape describe them:
#
#     guides   [ letters found anywhere below ][ for each edge, words reached by earlier edges ]
#     lengths  [ bit n: a word ends n letters on ][ unused ]
#
# Adding up `guides` along a word's path gives its *number*: its place in alphabetical order.
#
# Words that a request adds are in a small graph of their own, and are numbered after the others.

from libc.string cimport memcpy

from tilerack.bits cimport bit, bits_below, count_bits, lowest_bit, u8, u32, u64

cdef enum:
    TURN = 0  # Takes the bit that no letter has.
    MASK_CELLS = 2


cdef class Graph:
    cdef object sections
    cdef const u32* cells
    cdef const u32* guides
    cdef const u32* lengths
    cdef u32 forward_root, gaddag_root
    cdef readonly u32 word_count  # Without the added ones.
    cdef readonly Graph added

    cdef int spell(self, u32 number, u8* word) noexcept
    cdef u32 number_count(self) noexcept
    cdef u32 order_of(self, u32 number) noexcept


cdef inline u64 mask_at(const u32* cells, u32 node) noexcept:
    cdef u64 mask
    memcpy(&mask, cells + node, sizeof(mask))  # Nodes are only 4-byte aligned.
    return mask


cdef inline u32 edge_cell(u32 node, u64 mask, int letter) noexcept:
    """Where the edge is for a letter that `mask`, the node's own, has."""
    return node + MASK_CELLS + count_bits(mask & bits_below(letter))


cdef inline u32 child(u32 edge) noexcept:
    return edge >> 1


cdef inline bint ends_word(u32 edge) noexcept:
    return edge & 1


cdef inline u64 letters_after(const u32* cells, u32 edge) noexcept:
    return mask_at(cells, child(edge)) & ~bit(TURN)


cdef inline u32 number_of(
    const u32* cells, const u32* guides, u32 root, const u8* word, int length
) noexcept:
    """Of a word that is in the list."""
    cdef u32 edge = root << 1, number = 0, cell
    cdef int at
    for at in range(length):
        cell = edge_cell(child(edge), mask_at(cells, child(edge)), word[at])
        number += ends_word(edge) + guides[cell]
        edge = cells[cell]
    return number


# Where there is no such edge these two read cell 0, which is 0, and so need no branch.

cdef inline u32 follow(const u32* cells, u32 edge, int letter) noexcept:
    """The next edge. Letter 0, a tile that the list does not know, leads nowhere."""
    cdef u64 mask = mask_at(cells, child(edge))
    return cells[edge_cell(child(edge), mask, letter) & -<u32> ((mask & ~bit(TURN)) >> letter & 1)]


cdef inline u32 follow_all(const u32* cells, u32 edge, const u8* letters, int count) noexcept:
    cdef int at = 0
    while edge and at < count:
        edge, at = follow(cells, edge, letters[at]), at + 1
    return edge


cdef inline u64 letters_making_words(
    const u32* cells, u32 root, const u8* word, int length, int gap
) noexcept:
    """Those that make a word when they are put in this place of it."""
    cdef u32 before = follow_all(cells, root << 1, word, gap), edge
    cdef u64 letters = letters_after(cells, before), found = 0
    while letters:
        edge = follow(cells, before, lowest_bit(letters))
        edge = follow_all(cells, edge, word + gap + 1, length - gap - 1)
        found |= <u64> ends_word(edge) << lowest_bit(letters)
        letters &= letters - 1
    return found


cdef inline u32 turn(const u32* cells, u32 edge) noexcept:
    return cells[(child(edge) + MASK_CELLS) & -<u32> (mask_at(cells, child(edge)) >> TURN & 1)]
