from tilerack.analysis.evaluator.lanes cimport Two
from tilerack.analysis.playouts.game_state cimport GameState
from tilerack.bits cimport u8
from tilerack.game.constants cimport BLANK
from tilerack.moves.move cimport Move
from tilerack.moves.position cimport Position

cdef enum:
    # A place in a word is one of these five, plus one of the three lengths.
    FIRST = 0
    SECOND = 1
    MIDDLE = 2
    LAST_BUT_ONE = 3
    LAST = 4
    SHORT = 0
    MEDIUM = 5
    LONG = 10
    PLACES = 16  # One is spare, to fill a vector.
    SIZES = 6  # Of a slot, from 2 tiles to a whole rack.
    LEVELS = 10  # Of a score.
    BEST_LINES = 3
    BAG_SIZES = 28

cdef struct Prospects:  # What the board offers. Each has the opponent's, and then the mover's.
    Two slots[SIZES][LEVELS]
    Two hot_spots[LEVELS]  # Squares where one tile would count both ways.
    float scoring_lines[2][BEST_LINES]
    float bingo_lines[2][BEST_LINES]

cdef struct Features:
    Prospects prospects
    float bag[BAG_SIZES]
    float bag_share, leave_worth, leave_size, unseen_value
    float tiles[BLANK + 1][2]  # In the leave, and unseen. Only the ruleset's kinds are used.

cdef struct Alphabet:  # What the features need to know of the tiles.
    int kinds  # The blank is 0.
    float unit  # A tile's mean value, by which all points are measured.
    float total
    float shares[BLANK + 1]  # Of a full bag.
    float suitability[BLANK + 1][PLACES]  # How much likelier a tile is there than in the bag.


cdef void describe(
    Features* features,
    const Alphabet* alphabet,
    const Position* after,
    const GameState* before,
    const Move* move,
    float leave_worth,
) noexcept


cdef inline int feature_count(int kinds) noexcept:
    return sizeof(Features) // sizeof(float) - 2 * (BLANK + 1 - kinds)


cdef inline int kind_of(u8 tile) noexcept:
    return tile & (BLANK - 1)


cdef inline int place_in_word(int at, int length) noexcept:
    cdef int place = at if at <= SECOND else LAST_BUT_ONE if at == length - 2 else MIDDLE
    place = LAST if at == length - 1 else place
    return place + (SHORT if length <= 3 else MEDIUM if length <= 6 else LONG)
