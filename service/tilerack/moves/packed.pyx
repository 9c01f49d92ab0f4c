"""A kernel's move for Python to hold, and the ways between that and a `Game`'s turn."""

from tilerack.bits cimport bits_below, i64, u8, u64
from tilerack.game.constants cimport BLANK
from tilerack.moves.move cimport (
    EXCHANGE, PASS, PLACE_BITS, Laid, Place, is_play, is_same, last_tile, order_of, place_code,
    place_of
)

from tilerack.game import move as turns


cdef Packed wrap(const Move* move, Pairing pairing):
    cdef Packed packed = Packed.__new__(Packed)
    packed.move, packed.pairing = move[0], pairing
    return packed


cdef class Packed:
    def __init__(self, turn, Pairing pairing not None):
        """The turn must have been judged on the board where it will be made."""
        cdef u8 tile
        cdef i64 place
        self.pairing = pairing
        if isinstance(turn, turns.Exchange):
            place = EXCHANGE | len(turn.tiles) - 1 if turn.tiles else PASS
            for tile in turn.tiles:
                self.move.laid = self.move.laid << 8 | tile
        else:
            is_down = turn.direction == "down"
            index, first = turn.start[::-1] if is_down else turn.start
            place = place_code(is_down, index, first + 1, first + len(turn.words[0].letters))
            for tile in turn.tiles.values():
                if not pairing.setup.letter_of[tile]:
                    raise ValueError("no word has this letter")
                self.move.laid = (
                    self.move.laid << 8 | pairing.setup.letter_of[tile] << 1 | (tile > BLANK)
                )
            self.move.score = turn.score
        self.move.order = order_of(0, place)

    def turn(self, board):
        cdef Place place = place_of(&self.move, &self.pairing.setup)
        cdef Laid laid = self.move.laid
        cdef int rows = self.pairing.setup.rows, square
        tiles = {}
        for square in range(place.last - 1, place.first - 2, -1):
            if place.is_exchange:
                tiles[square], laid = <u8> laid, laid >> 8
                continue
            at = (place.line, square) if place.line < rows else (square, place.line - rows)
            if not board.tile(at):
                tiles[at], laid = last_tile(laid, &self.pairing.setup), laid >> 8
        if place.is_exchange:
            return turns.Exchange(bytes(sorted(filter(None, tiles.values()))))
        return turns.Move.from_tiles(tiles, board, self.pairing.ruleset)

    @property
    def score(self):
        return self.move.score

    @property
    def tiles_played(self):
        cdef Laid laid = self.move.laid if is_play(&self.move) else 0
        cdef int count = 0
        while laid:
            laid, count = laid >> 8, count + 1
        return count

    def __eq__(self, other):
        return isinstance(other, Packed) and is_same(&self.move, &(<Packed> other).move)

    def __hash__(self):
        return hash((<u64> self.move.laid, self.move.order & bits_below(PLACE_BITS)))
