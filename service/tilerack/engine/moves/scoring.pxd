from tilerack.bits cimport bit, i64, u8, u32
from tilerack.engine.moves.ranking cimport place_code
from tilerack.engine.moves.state cimport Search
from tilerack.engine.pairing cimport Line
from tilerack.game.constants cimport MAX_RACK

# A play's score is `base`, plus each new tile's value times the weight of its square.
cdef struct Slot:
    i64 place
    i64 base  # The tiles already there, in the main word and in cross-words, and the bingo bonus.
    i64 word_times
    int count  # Of empty squares. 0 marks a slot where no play is wanted.
    u8 squares[MAX_RACK]
    i64 weights[MAX_RACK]


cdef void measure_slot(
    Slot* slot, const Search* search, const Line* line, int first, int last
) noexcept
cdef void offer_word(Search* search, const Slot* slot, const u8* letters, u32 hand) noexcept
cdef void offer_exchanges(Search* search, int most) noexcept


cdef inline i64 place_in(const Line* line, int first, int last) noexcept:
    return place_code(line.is_down, line.index, first - 1, last - first + 1)


cdef inline bint is_wanted(
    const Line* line, int first, int last, int count, int any_empty
) noexcept:
    """For a slot of `count` empty squares, of which `any_empty` is one."""
    if count == 0 or first == last or (line.must_cover and not first <= line.must_cover <= last):
        return False
    # One tile that makes words both ways is one move, and is called across.
    return not (count == 1 and line.is_down and line.crossed & bit(any_empty))
