# Makes the nodes of an endgame, and their keys.

from tilerack.analysis.endgame.state cimport Endgame, Node, Side
from tilerack.analysis.playouts.game_state cimport GameState, Tiles, passes_to_stall
from tilerack.bits cimport bits_below, highest_bit, lowest_bit, scramble, u32, u64
from tilerack.lexicon.pairing cimport Line, Setup
from tilerack.moves.move cimport Laid, Move, Place, is_play, last_tile, place_of
from tilerack.moves.position cimport Position


cdef inline Node node_of(const GameState* game, const Position* position, int depth) noexcept:
    """If two passes do not end the game, more change nothing: each player has had the choice."""
    cdef const Line* line
    cdef Node node
    cdef int at, square
    cdef u64 filled
    node.board_key, node.depth, node.turns_left = 0, depth, game.turns_left
    node.passes_left = min(passes_to_stall(game, position.setup), 2)
    for at in range(2):
        node.sides[at] = _side_of(&game.racks[at], 0, position.setup)
    for at in range(position.setup.rows):
        line = position.lines[at]
        filled = line.filled
        while filled:
            square = lowest_bit(filled)
            node.board_key += _key_on_board(line, square, line.squares[square].tile)
            filled &= filled - 1
    return node


cdef inline Node node_after(const Node* node, const Move* move, const Endgame* endgame) noexcept:
    """The move has not been made yet."""
    cdef const Setup* setup = endgame.position.setup
    cdef Place place = place_of(move, setup)
    cdef const Line* line
    cdef Laid laid = move.laid
    cdef u64 empty
    cdef Node after
    after.sides[0], after.sides[1] = node.sides[1], _side_of(&node.sides[0].rack, move.hand, setup)
    after.board_key, after.depth = node.board_key, node.depth + 1
    after.passes_left, after.turns_left = 1, max(node.turns_left - 1, 0)
    if is_play(move):
        after.passes_left, line = endgame.passes_in_a_stall, endgame.position.lines[place.line]
        empty = ~line.filled & bits_below(place.last + 1)
        while laid:
            after.board_key += _key_on_board(line, highest_bit(empty), last_tile(laid, setup))
            empty, laid = empty & bits_below(highest_bit(empty)), laid >> 8
    return after


cdef inline u64 key_of(const Node* node) noexcept:
    cdef u64 the_rest = node.sides[1].key + 4 * node.passes_left + node.turns_left
    return node.board_key + node.sides[0].key + scramble(the_rest)


cdef inline Side _side_of(const Tiles* rack, u32 played, const Setup* setup) noexcept:
    cdef Side side
    cdef int at
    side.rack.size, side.key, side.value = 0, scramble(0), 0
    for at in range(rack.size):
        if not played >> at & 1:
            side.rack.tiles[side.rack.size] = rack.tiles[at]
            side.rack.size += 1
            side.key += scramble(rack.tiles[at])
            side.value += setup.tile_values[rack.tiles[at]] * setup.counts_leftovers
    return side


cdef inline u64 _key_on_board(const Line* line, int square, int tile) noexcept:
    cdef int row = square if line.is_down else line.index + 1
    return scramble(row << 16 | (line.index + 1 + square - row) << 8 | tile)
