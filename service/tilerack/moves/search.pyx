"""The way in from Python: checks what it is given, runs one search, and holds the result."""

from tilerack.bits cimport allocate, bit, u8, u64, writable
from tilerack.lexicon.pairing cimport Line, Pairing
from tilerack.moves.generate cimport distinct_lines, find_all, find_best, take_rack, value_leaves
from tilerack.moves.leaves cimport LeaveTable
from tilerack.moves.move cimport order_of, rank_of
from tilerack.moves.packed cimport wrap
from tilerack.moves.position cimport copy_squares, make, set_up, stack_size, unmake
from tilerack.moves.ranking cimport sort_ranking, start_ranking
from tilerack.moves.state cimport Search
from tilerack.moves.unique cimport start_unique

cdef enum:
    SOME_MOVES = 5000  # For more than this, bounds rule out too little to pay for themselves.


def find_moves(
    Pairing pairing not None,
    bytes squares not None,
    bytes rack not None,
    i64 keep,
    budget,
    *,
    bint count_all=False,
    bint unique=False,
    max_score=None,
    at=None,
    by_equity=None,
):
    """The best `keep` moves: by score, or `by_equity` if that is given.

    `at` is a row, a column, and whether plays across and plays down are wanted there.
    With `unique`, only the best move for each main word is kept or counted.
    """
    cdef Moves moves = Moves(pairing, squares, rack, keep, budget)
    cdef Search* search = &moves.workspace.search
    cdef u64 lines = distinct_lines(&moves.position)
    cdef LeaveTable table
    if max_score is not None:
        search.max_score = max_score
    if by_equity is not None:
        table, in_bag, opponent_holds = by_equity
        value_leaves(search, &(<LeaveTable?> table).leaves, in_bag, opponent_holds)
    if at is not None:
        lines = _keep_to_square(search, at[0], at[1], at[2], at[3])
    if unique:
        moves.unique_memory = start_unique(
            &moves.unique, search.setup, search.steps, pairing.graph.number_count(), keep
        )
        search.unique, moves.unique.counts_all = &moves.unique, count_all

    if count_all or keep > SOME_MOVES:
        find_all(search, &moves.position, lines)
    else:
        find_best(search, &moves.position, lines)
    budget.spend(4 * search.ranking.size)
    spare = allocate(search.ranking.size * sizeof(Move))
    sort_ranking(&search.ranking, <Move*> writable(spare))
    return moves


def rate(
    Pairing pairing, bytes squares, bytes rack, budget, by_equity, bytes leave not None, i64 score
):
    """What a move is worth in points, and 1 more than how many are strictly better."""
    cdef Moves moves = Moves(pairing, squares, rack, 1, budget)
    cdef Search* search = &moves.workspace.search
    cdef i64 rank = score
    cdef int at, hand = 0
    if by_equity is not None:
        table, in_bag, opponent_holds = by_equity
        value_leaves(search, &(<LeaveTable?> table).leaves, in_bag, opponent_holds)
        for at in range(len(rack)):
            hand |= (rack[:at].count(rack[at]) < rack.count(rack[at]) - leave.count(rack[at])) << at
        rank = score * search.scale + search.leave_worth[hand]
    search.ranking.keep, search.ranking.floor = 0, order_of(rank, 0) + 1
    find_best(search, &moves.position, distinct_lines(&moves.position))
    budget.spend(0)
    return <double> rank / search.scale, search.ranking.size + 1


cdef u64 _keep_to_square(Search* search, int row, int col, bint across, bint down) except? 0:
    """Want only plays whose main word covers this square. Returns the lines that they lie in."""
    if not (0 <= row < search.setup.rows and 0 <= col < search.setup.cols):
        raise ValueError("not a square")
    search.must_cover[0], search.must_cover[1], search.most_exchanged = col + 1, row + 1, 0
    return across * bit(row) | down * bit(search.setup.rows + col)


cdef class Moves:
    """The moves that a search kept, best first."""

    def __cinit__(self, Pairing pairing not None, bytes squares, bytes rack, i64 keep, budget):
        if keep < 1 or squares is None or rack is None:
            raise ValueError("nothing to search")
        pairing.check_board(squares)
        pairing.check_rack(rack)
        self.workspace = Workspace(pairing, len(rack), budget)
        self.line_memory = allocate(stack_size(&pairing.setup, len(rack)))
        self.move_memory = allocate(keep * sizeof(Move))
        set_up(&self.position, &pairing.setup, squares, <Line*> writable(self.line_memory))
        take_rack(&self.workspace.search, rack, len(rack))
        start_ranking(&self.workspace.search.ranking, <Move*> writable(self.move_memory), keep)

    def __len__(self):
        return self.workspace.search.ranking.size

    def __getitem__(self, i64 index):
        return wrap(self.at(index), self.workspace.pairing)

    @property
    def total(self):
        """How many moves there are in all. Right only if the search had `count_all`."""
        return self.workspace.search.ranking.offered

    def rank(self, i64 index):
        """In points: a move's equity, or else its score."""
        return <double> rank_of(self.at(index).order) / self.workspace.search.scale

    def outcome(self, i64 index):
        """The board's squares after a move, and the leave."""
        cdef const Search* search = &self.workspace.search
        cdef const Move* move = self.at(index)
        cdef const Line* mark = make(&self.position, move)
        cdef bytearray squares = allocate(search.setup.rows * search.setup.cols)
        copy_squares(&self.position, <u8*> writable(squares))
        unmake(&self.position, mark)
        leave = [search.rack.tiles[at] for at in range(search.rack.size) if not move.hand >> at & 1]
        return bytes(squares), bytes(leave)

    cdef const Move* at(self, i64 index) except NULL:
        if not 0 <= index < self.workspace.search.ranking.size:
            raise IndexError(index)
        return self.workspace.search.ranking.moves + index
