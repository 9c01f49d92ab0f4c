# One node's plays and threats, while its moves are being listed and put in order.

from tilerack.analysis.endgame.state cimport Endgame, Gathered, Node
from tilerack.bits cimport bits_below, i64, u32, u64
from tilerack.moves.move cimport PLACE_BITS, Move, is_same
from tilerack.moves.threats cimport MOST_THREATS, Threats

cdef enum:
    THREAT_BITS = 4

cdef struct Frame:
    Endgame* endgame
    const Node* node
    Gathered mine, theirs
    Threats threats
    int fatal  # The first so many threats end the game.
    i64 gains[MOST_THREATS + 1]  # Of each threat, and then a guess at the opponent's next best.

cdef struct Choices:
    Move finish  # The best move that ends the game.
    i64 finish_value
    i64 ceiling  # Of the moves that a threat has ruled out.
    # The rest, on the endgame's stack. A rank says which to try first. Until they are put in order
    # it is the move's gain, and below that the first threat that the move leaves unspoiled.
    Move* moves
    int count
    bint is_cut


cdef inline void set_rank(Move* move, i64 rank) noexcept:
    move.order = rank * (1 << PLACE_BITS) | move.order & bits_below(PLACE_BITS)


cdef inline u32 name_of(const Move* move) noexcept:
    """Enough to know it again, nearly always."""
    return (<u64> move.laid * 0x9E3779B97F4A7C15ULL >> 32) ^ move.order & bits_below(PLACE_BITS)


cdef inline u32 place_among(const Move* table, u32 mask, const Move* play) noexcept:
    """Where the play is in a hash table, or else where it would go."""
    cdef u32 at = name_of(play) & mask
    while table[at].laid and not is_same(table + at, play):
        at = (at + 1) & mask
    return at
