# All that a search of endgames knows, and the memory that it works in. A `Solver` owns one.

from tilerack.analysis.playouts.game_state cimport Tiles
from tilerack.bits cimport i32, i64, u8, u32, u64
from tilerack.game.constants cimport MAX_RACK, MAX_SIDE
from tilerack.lexicon.pairing cimport Line
from tilerack.moves.move cimport Move, rank_of
from tilerack.moves.position cimport Position
from tilerack.moves.state cimport Search

cdef extern from *:
    const i64 ENDLESS "(1LL << 44)"  # Beyond any spread.

cdef enum:
    MOST_TURNS = 4 * MAX_RACK + 4  # Each play may follow a pass.
    OUT_BONUS = 0x7FF0_0000  # Twice this is more than any score.

cdef struct Side:
    Tiles rack
    u64 key
    i64 value  # 0 if leftovers do not count.

cdef struct Node:
    Side sides[2]  # The mover first.
    u64 board_key
    int depth
    int passes_left  # Before a stall: 1, or 2 for any more.
    int turns_left

cdef struct Value:
    i64 value  # The mover's points from here on, less the opponent's.
    bint is_proven  # As a bound, if it is outside the window.

cdef struct Plays:  # Those of one rack in one line, the highest rank first.
    u64 key
    u32 start
    u32 count

cdef struct Gathered:  # Those of one rack, in all the lines that have any.
    int line_count
    bint is_cut  # Some were left out for want of room.
    const Move* starts[2 * MAX_SIDE]
    const Move* ends[2 * MAX_SIDE]
    const Line* lines[2 * MAX_SIDE]

cdef struct Store:
    Plays* index
    u32 index_mask, lists
    Move* moves
    u32 size, room
    u64 letters  # Those that either player might lay.
    u64 rack_key  # Of the rack that the search has taken.
    const Line* stack
    u64* line_keys  # By place in the stack.

cdef struct Transposition:  # What is known of a node.
    u64 key
    i32 least, most  # Proven.
    i32 guess  # From a search of this `width`, which passed over some moves.
    u32 move
    u32 work
    u8 width, guess_is_least, guess_is_most

cdef struct Killer:  # The last reply that was a quick refutation, at some depth.
    Move move
    u64 rack_key

cdef struct Endgame:
    Search* search
    Position* position
    Store store
    Transposition* table
    u64 table_mask
    Move* top  # Of the stack of moves that wait to be tried.
    Move* stack_end
    i64 stop_at  # Steps left.
    bint is_stopped
    int passes_in_a_stall  # 1, or 2 for any more.
    const Move* left_out  # At the root. A hash table by name, in which a free place is all 0.
    u32 left_out_mask, left_out_count
    Killer killers[MOST_TURNS]
    int line_sizes[MOST_TURNS + 1]
    Move best_lines[MOST_TURNS + 1][MOST_TURNS]  # From each depth.


cdef inline bint goes_out(const Move* move, const Side* side) noexcept:
    return move.hand == (1 << side.rack.size) - 1


cdef inline i64 gain_of(const Move* play, const Side* side) noexcept:
    """Of a play from the store."""
    return rank_of(play.order) - (OUT_BONUS if goes_out(play, side) else -OUT_BONUS)
