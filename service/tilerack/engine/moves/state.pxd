# All that one search knows. It lives for one call, and nothing is shared between calls.

from tilerack.bits cimport LETTER_SLOTS, i32, i64, u8, u32, u64
from tilerack.engine.moves.ranking cimport Laid, Ranking
from tilerack.engine.pairing cimport Line, Setup
from tilerack.game.constants cimport BLANK, MAX_RACK

# A *hand* is some of the rack's tiles, as a bit for each position. Of equal tiles the first is
# always taken first, so that each choice of tiles is exactly one hand.
cdef struct Rack:
    int size
    u8 tiles[MAX_RACK]  # Sorted.
    u8 by_value[MAX_RACK]  # Positions, the dearest tile first.
    u32 whole
    u32 blanks
    u32 holding[LETTER_SLOTS]  # By letter, the hand of its tiles.
    u64 letters

# A move's *rank* is its score times `scale`, plus the worth of its leave.
cdef struct Search:
    const Setup* setup
    const u8* squares  # The board's tiles, in reading order.
    Line* lines  # The rows, then the columns.
    Rack rack
    i64 scale
    const i32* leave_worth  # By the hand played. NULL when ranking by score.
    i64 max_score
    Ranking ranking
    i64 steps_left  # Below zero, every loop gives up.


cdef inline u32 first_tile(u32 hand) noexcept:
    """Blanks are last in a rack, so of some real tiles and some blanks this is a real one."""
    return hand & -hand


cdef inline bint is_hand(const Rack* rack, u32 positions) noexcept:
    cdef int at
    for at in range(1, rack.size):
        if positions >> (at - 1) & 3 == 2 and rack.tiles[at] == rack.tiles[at - 1]:
            return False
    return True


cdef inline u8 last_tile(Laid laid, const Setup* setup) noexcept:
    return setup.tile_of[<u8> laid >> 1] | BLANK * (<u8> laid & 1)
