from tilerack.bits cimport i64, u8, u32
from tilerack.game.constants cimport MAX_RACK
from tilerack.lexicon.pairing cimport Line
from tilerack.moves.move cimport place_code
from tilerack.moves.state cimport Search

# A play's score is `base`, plus each new tile's value times the weight of its square.
cdef struct Slot:
    const Line* line
    int first, last
    i64 place
    i64 base  # The tiles already there, in the main word and in cross-words, and the bingo bonus.
    int count  # Of empty squares. 0 marks a slot where no play is wanted.
    u8 squares[MAX_RACK]
    i64 weights[MAX_RACK]


cdef void measure_slot(
    Slot* slot, const Search* search, const Line* line, int first, int last
) noexcept
cdef void offer_word(Search* search, const Slot* slot, const u8* letters, u32 hand) noexcept
cdef void offer_exchanges(Search* search, i64 floor) noexcept


cdef inline i64 place_in(const Line* line, int first, int last) noexcept:
    return place_code(line.is_down, line.index, first, last)
