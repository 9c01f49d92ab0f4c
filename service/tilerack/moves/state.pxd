# All that a search for moves knows, and the memory that it works in. A `Workspace` owns one.

from tilerack.bits cimport i32, i64, u8, u16, u32, u64
from tilerack.game.constants cimport MAX_RACK
from tilerack.lexicon.pairing cimport Line, Setup
from tilerack.moves.rack cimport Rack
from tilerack.moves.ranking cimport Ranking
from tilerack.moves.unique cimport Unique
from tilerack.work.meter cimport Steps

cdef enum:
    MEMOS = 512
    MEMO_WORDS = 8192

cdef struct Subrack:  # A hand that might be played.
    u64 key  # Of its real tiles, in the anagram index.
    u64 letters
    i64 rank  # If it were played on plain squares, with nothing to add.
    i32 face  # Its tiles' values, times the search's scale.
    u16 hand
    u8 blanks
    u8 may_stand_alone  # Whether it may spell a word with no tiles from the board.

cdef struct Best:  # The most that any subrack of a kind reaches.
    i64 rank, face

cdef struct Subracks:
    Subrack* items  # By size. There is room for twice as many as there are hands.
    bint are_listed
    int largest
    int starts[MAX_RACK + 2]  # By size.
    Best best[MAX_RACK + 1][2]  # By size, and by whether the slot has tiles in it already.

cdef struct Opening:  # A slot that is worth a look.
    i64 ceiling  # No play in it has a higher rank.
    i64 added  # The most that it adds to a subrack's rank, but for the word premium on its faces.
    u64 through  # The key of the tiles already in it.
    i32 word_times
    i32 next_in_tier
    const Line* line
    u8 first, last, count

cdef struct Memo:  # The words that some letters make with some blanks.
    u64 key
    u32 start, stop

cdef struct Memos:  # They hold for any rack and board, so they outlast a search.
    Memo entries[MEMOS]
    u32 word_count
    u32 words[MEMO_WORDS]  # Offsets in the anagram index.

# A move's *rank* is its score times `scale`, plus the worth of its leave.
cdef struct Search:
    const Setup* setup
    Steps* steps
    Ranking ranking

    # These go with the rack.
    Rack rack
    Subracks subracks
    i64 scale
    const i32* leave_worth  # By the hand played. NULL when ranking by score.
    int most_exchanged

    # These narrow the search.
    i64 max_score
    u8 must_cover[2]  # For plays across and down, a square that they have to cover, or 0.
    Unique* unique  # If it is set, only the best move for each main word is wanted.

    Opening* openings
    i32* worth_by_hand
    u64* scratch  # Two for each hand.
    Memos* memos
