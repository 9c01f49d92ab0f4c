# A rack, laid out for a search.
#
# A *hand* is some of the rack's tiles, as a bit for each position. Of equal tiles the first is
# always taken first, so that each choice of tiles is exactly one hand.

from libc.string cimport memset

from tilerack.bits cimport LETTER_SLOTS, bit, u8, u32, u64
from tilerack.game.constants cimport BLANK, MAX_RACK
from tilerack.lexicon.pairing cimport Setup

cdef struct Rack:
    int size
    u8 tiles[MAX_RACK]  # Sorted.
    u8 by_value[MAX_RACK]  # Positions, the dearest tile first.
    u32 whole
    u32 blanks
    u32 repeats  # The tiles that are the same as the one before.
    u32 holding[LETTER_SLOTS]  # By letter, the hand of its tiles.
    u64 letters


cdef inline void fill_rack(Rack* rack, const u8* tiles, int size, const Setup* setup) noexcept:
    """`tiles` are sorted."""
    cdef int at, other, place, letter, value
    memset(rack, 0, sizeof(Rack))
    rack.size, rack.whole = size, (1 << size) - 1
    for at in range(size):
        rack.tiles[at], letter = tiles[at], setup.letter_of[tiles[at]]
        rack.blanks |= (tiles[at] == BLANK) << at
        rack.repeats |= (at > 0 and tiles[at] == tiles[at - 1]) << at
        rack.holding[letter] |= 1 << at
        rack.letters |= bit(letter)
        place, value = 0, setup.tile_values[tiles[at]]
        for other in range(size):  # A sort with no branch to guess.
            place += setup.tile_values[tiles[other]] + (other < at) > value
        rack.by_value[place] = at
    rack.holding[0] = 0
    rack.letters &= ~bit(0)


cdef inline u32 first_tile(u32 hand) noexcept:
    """Blanks are last in a rack, so of some real tiles and some blanks this is a real one."""
    return hand & -hand


cdef inline bint is_hand(const Rack* rack, u32 positions) noexcept:
    return positions & rack.repeats & ~(positions << 1) == 0
