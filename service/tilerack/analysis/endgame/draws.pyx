"""What becomes of a move in one *deal*: the bag in order, and then the opponent's hidden tiles."""

from tilerack.analysis.endgame.search cimport solve
from tilerack.analysis.endgame.solver cimport Solver
from tilerack.analysis.endgame.state cimport Value
from tilerack.analysis.playouts.game_state cimport GameState, advance, wins_by_passing
from tilerack.analysis.playouts.playout cimport best_by_equity, take_movers_rack
from tilerack.bits cimport i64, writable
from tilerack.moves.generate cimport distinct_lines, find_best
from tilerack.moves.leaves cimport SCALE, LeaveTable
from tilerack.moves.move cimport Move, a_pass, is_play, place_of, rank_of
from tilerack.moves.packed cimport Packed
from tilerack.moves.position cimport make, unmake
from tilerack.moves.ranking cimport sort_ranking, start_ranking
from tilerack.moves.search cimport Moves
from tilerack.moves.state cimport Search
from tilerack.moves.threats cimport Threats, consider_threats, first_unspoiled, mark_zones

cdef enum:
    REPLIES = 24
    STEPS_PER_DEAL = 200


cdef class DrawSolver(Solver):
    cdef LeaveTable table

    def __cinit__(self, _pairing, _sight, _budget, _steps, LeaveTable table not None):
        self.table = table

    def play_out(self, Packed first not None, bytes deal not None, width):
        """The spread, and whether its endgame is proven.

        Both play by equity until the bag is empty, so that neither uses what they cannot see. With
        no `width` they go on so to the end.
        """
        cdef GameState game = self.deal(deal)
        cdef Value verdict = Value(0, True)
        cdef Move move = first.move
        cdef int sign = 1
        while True:
            make(&self.position, &move)
            advance(&game, &move, self.position.setup)
            sign = -sign
            if game.is_over:
                break
            if not game.in_bag and width is not None:
                verdict = solve(self.endgame, &game, 1, width)
                break
            verdict.is_proven = width is not None
            move = a_pass() if wins_by_passing(&game, self.position.setup) else best_by_equity(
                &self.workspace.search, &self.position, &game, &self.table.leaves
            )
        unmake(&self.position, self.root_mark)
        self.workspace.meter.spend(STEPS_PER_DEAL)
        return sign * (game.lead + verdict.value), verdict.is_proven

    def savings(self, Moves moves not None, deals, i64 steps):
        """For each move, the mean equity by which it may spoil the opponent's best reply.

        It takes as many of the deals as it can in about so many `steps`.
        """
        cdef Search* search = &self.workspace.search
        cdef Py_ssize_t count = len(moves), at
        cdef bytearray memory = bytearray(count * sizeof(i64))
        cdef i64* saved = <i64*> writable(memory)
        cdef Move replies[2 * REPLIES]
        cdef GameState game
        cdef Threats threats
        cdef const Move* move
        cdef i64 last_step = search.steps.left - steps, dealt = 0
        for deal in deals:
            if search.steps.left < last_step:
                break
            dealt += 1
            game = self.deal(deal)
            game.racks[0], game.racks[1] = game.racks[1], self.root.racks[0]
            take_movers_rack(search, &game, &self.table.leaves)
            search.most_exchanged = threats.count = 0
            start_ranking(&search.ranking, replies, REPLIES)
            find_best(search, &self.position, distinct_lines(&self.position))
            sort_ranking(&search.ranking, replies + REPLIES)
            consider_threats(&threats, replies, replies + search.ranking.size)
            mark_zones(&threats, &self.position)
            threats.moves[threats.count] = replies + search.ranking.size - (threats.count > 0)
            for at in range(count if threats.count else 0):
                move = moves.at(at)
                if is_play(move):
                    move = threats.moves[first_unspoiled(
                        &threats, move, self.position.lines[place_of(move, search.setup).line]
                    )]
                    saved[at] += rank_of(replies[0].order) - rank_of(move.order)
            self.workspace.meter.spend(count)
        return [<double> saved[at] / SCALE / max(dealt, 1) for at in range(count)]
