"""The way in: checks what it is given, chooses how to search, and holds the result."""

from libc.stdint cimport INT64_MAX
from libc.stdlib cimport free

from tilerack.bits cimport allocate, bit, count_bits, i32, i64, lowest_bit, u8, u64, writable
from tilerack.engine.leaves.worth cimport SCALE, Outlook
from tilerack.engine.moves.lines cimport drop_mirrored_opening, keep_to_square, lay_out_lines
from tilerack.engine.moves.lookup cimport MAX_LOOKUP_BLANKS, MAX_LOOKUP_RACK
from tilerack.engine.moves.ranking cimport (
    Laid, Move, Place, place_of, rank_of, sort_ranking, start_ranking
)
from tilerack.engine.moves.scoring cimport offer_exchanges
from tilerack.engine.moves.slots cimport search_best_slots
from tilerack.engine.moves.state cimport Rack, last_tile
from tilerack.engine.moves.walk cimport walk_anchor
from tilerack.engine.pairing cimport Line, Setup
from tilerack.game.constants cimport BLANK

cdef enum:
    FEW_MOVES = 100  # For more than this, bounds rule out too little to pay for lookups.
    SOME_MOVES = 5000  # And for more than this, too little to pay for themselves.


def find_moves(
    Pairing pairing not None,
    bytes squares not None,
    bytes rack not None,
    i64 keep,
    budget,
    *,
    bint count_all=False,
    max_score=None,
    at=None,
    Outlook outlook=None,
):
    """The best `keep` moves: by score, or by equity if there is an `outlook`.

    `at` is a row, a column, and whether plays across and plays down are wanted there.
    """
    cdef Moves moves = Moves(pairing, squares, rack, keep)
    cdef Search* search = &moves.search
    cdef i64 steps = budget.steps
    search.steps_left = steps
    if max_score is not None:
        search.max_score = max_score
    lay_out_lines(search)
    if at is None:
        drop_mirrored_opening(search)
    else:
        keep_to_square(search, at[0], at[1], at[2], at[3])
    if outlook is not None:
        moves.worth_memory = outlook.worth_by_hand(&search.rack, search.setup)
        search.leave_worth, search.scale = <i32*> writable(moves.worth_memory), SCALE
        search.steps_left -= 4 * search.rack.whole
        if at is None:
            offer_exchanges(search, outlook.most_exchanged)

    if count_all or keep > SOME_MOVES:
        _walk_everywhere(search)
    else:
        search_best_slots(search, keep <= FEW_MOVES and _suits_lookup(&search.rack))
    budget.spend(steps - search.steps_left + 4 * search.ranking.size)
    sort_ranking(&search.ranking)
    return moves


cdef class Moves:
    """The moves that a search kept, best first."""

    def __cinit__(
        self, Pairing pairing not None, bytes squares not None, bytes rack not None, i64 keep
    ):
        cdef Search* search = &self.search
        cdef const Setup* setup = &pairing.setup
        if len(squares) != setup.rows * setup.cols or len(rack) > setup.rack_size or keep < 1:
            raise ValueError("the position does not fit the rules")
        pairing.check_tiles(squares)
        self.pairing, self.squares = pairing, squares
        self.line_memory = allocate((setup.rows + setup.cols) * sizeof(Line))
        search.setup, search.squares = setup, squares
        search.lines = <Line*> writable(self.line_memory)
        search.scale, search.max_score = 1, INT64_MAX
        _fill_rack(&search.rack, rack, setup)
        start_ranking(&search.ranking, keep)

    def __dealloc__(self):
        free(self.search.ranking.moves)

    def __len__(self):
        return self.search.ranking.size

    @property
    def total(self):
        """How many moves there are in all. Right only if the search had `count_all`."""
        return self.search.ranking.offered

    def outcome(self, i64 index):
        """The board's squares after a move, the leave, the score, and the rank in points."""
        if not 0 <= index < self.search.ranking.size:
            raise IndexError(index)
        cdef const Setup* setup = self.search.setup
        cdef const Move* move = self.search.ranking.moves + index
        cdef Place place = place_of(move)
        cdef bytearray squares = bytearray(self.squares), leave = bytearray()
        cdef u8* board = <u8*> writable(squares)
        cdef Laid laid = move.laid
        cdef int at, square, step = setup.cols if place.is_down else 1
        for at in reversed(range(0 if place.is_exchange else place.length)):
            square = place.row * setup.cols + place.col + at * step
            if not board[square]:
                board[square] = last_tile(laid, setup)
                laid >>= 8
        for at in range(self.search.rack.size):
            if not move.hand >> at & 1:
                leave.append(self.search.rack.tiles[at])
        rank = <double> rank_of(move.order) / self.search.scale
        return bytes(squares), bytes(leave), move.score, rank


cdef int _fill_rack(Rack* rack, bytes tiles, const Setup* setup) except -1:
    cdef int at, to
    cdef u8 tile
    rack.size = len(tiles)
    rack.whole = (1 << rack.size) - 1
    for at in range(rack.size):
        rack.tiles[at] = tile = tiles[at]
        if not 0 < tile <= BLANK or (at and tile < rack.tiles[at - 1]):
            raise ValueError("not a sorted rack")
        if tile == BLANK:
            rack.blanks |= 1 << at
        elif setup.letter_of[tile]:
            rack.holding[setup.letter_of[tile]] |= 1 << at
            rack.letters |= bit(setup.letter_of[tile])
        to = at
        while to and setup.tile_values[rack.tiles[rack.by_value[to - 1]]] < setup.tile_values[tile]:
            rack.by_value[to] = rack.by_value[to - 1]
            to -= 1
        rack.by_value[to] = at
    return 0


cdef bint _suits_lookup(const Rack* rack) noexcept:
    return rack.size <= MAX_LOOKUP_RACK and count_bits(rack.blanks) <= MAX_LOOKUP_BLANKS


cdef void _walk_everywhere(Search* search) noexcept:
    cdef int index
    cdef u64 anchors
    for index in range(search.setup.rows + search.setup.cols):
        anchors = search.lines[index].anchors
        while anchors:
            walk_anchor(search, search.lines + index, lowest_bit(anchors))
            anchors &= anchors - 1
