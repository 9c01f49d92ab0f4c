"""What becomes of a move in one *deal*: the bag in order, and then the opponent's hidden tiles."""

from tilerack.bits cimport i64, writable
from tilerack.engine.endgame.search cimport solve
from tilerack.engine.endgame.solver cimport Solver
from tilerack.engine.endgame.state cimport Verdict
from tilerack.engine.leaves.worth cimport SCALE, LeaveTable
from tilerack.engine.moves.generate cimport distinct_lines, find_best
from tilerack.engine.moves.move cimport Move, a_pass, is_play, place_of, rank_of
from tilerack.engine.moves.packed cimport Packed
from tilerack.engine.moves.position cimport make, unmake
from tilerack.engine.moves.ranking cimport sort_ranking, start_ranking
from tilerack.engine.moves.search cimport Moves
from tilerack.engine.moves.state cimport Search
from tilerack.engine.moves.threats cimport Threats, consider_threats, first_unspoiled, mark_zones
from tilerack.engine.trees.playout cimport best_by_equity, take_movers_rack
from tilerack.engine.trees.standing cimport Standing, advance, wins_by_passing

cdef enum:
    REPLIES = 24
    STEPS_PER_DEAL = 200


cdef class DrawSolver(Solver):
    cdef LeaveTable table

    def __cinit__(self, _pairing, _sight, _budget, _steps, LeaveTable table not None):
        self.table = table

    def play_out(self, Packed first not None, bytes deal not None, reach):
        """The spread, and whether its endgame is proven.

        Both play by equity until the bag is empty, so that neither uses what they cannot see. With
        no `reach` they go on so to the end.
        """
        cdef Standing standing = self.deal(deal)
        cdef Verdict verdict = Verdict(0, True)
        cdef Move move = first.move
        cdef int sign = 1
        while True:
            make(&self.position, &move)
            advance(&standing, &move, self.position.setup)
            sign = -sign
            if standing.is_over:
                break
            if not standing.in_bag and reach is not None:
                verdict = solve(self.endgame, &standing, 1, reach)
                break
            verdict.is_proven = reach is not None
            move = a_pass() if wins_by_passing(&standing, self.position.setup) else best_by_equity(
                &self.workspace.search, &self.position, &standing, &self.table.leaves
            )
        unmake(&self.position, self.root_mark)
        self.workspace.meter.spend(STEPS_PER_DEAL)
        return sign * (standing.lead + verdict.value), verdict.is_proven

    def savings(self, Moves moves not None, deals, i64 steps):
        """For each move, the mean equity by which it may spoil the opponent's best reply.

        It takes as many of the deals as it can in about so many `steps`.
        """
        cdef Search* search = &self.workspace.search
        cdef Py_ssize_t count = len(moves), at
        cdef bytearray memory = bytearray(count * sizeof(i64))
        cdef i64* saved = <i64*> writable(memory)
        cdef Move replies[2 * REPLIES]
        cdef Standing standing
        cdef Threats threats
        cdef const Move* move
        cdef i64 last_step = search.steps.left - steps, dealt = 0
        for deal in deals:
            if search.steps.left < last_step:
                break
            dealt += 1
            standing = self.deal(deal)
            standing.racks[0], standing.racks[1] = standing.racks[1], self.root.racks[0]
            take_movers_rack(search, &standing, &self.table.leaves)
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
