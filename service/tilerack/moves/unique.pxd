from tilerack.bits cimport u32, u64
from tilerack.lexicon.pairing cimport Line, Setup
from tilerack.moves.move cimport Laid, Move
from tilerack.moves.ranking cimport Ranking
from tilerack.work.meter cimport Steps

# A word goes by its number in the lexicon.
cdef struct Unique:
    const Setup* setup
    Steps* steps
    u64* seen  # These two have a bit for each word.
    u64* kept
    u32* indexes  # By word, where the ranking has its move. Only those that are kept are set.
    u32* words  # For each of the ranking's moves.
    u32 no_word  # A spare number, for exchanges.
    bint counts_all

    # A word's ways to be laid with blanks come one after another, and it is looked up once.
    Laid last_letters
    u32 last_place, last_word


cdef bytearray start_unique(
    Unique* unique, const Setup* setup, Steps* steps, u32 word_count, Py_ssize_t keep
)
cdef void offer_unique(
    Unique* unique, Ranking* ranking, const Line* line, const Move* move
) noexcept
