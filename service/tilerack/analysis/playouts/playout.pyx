"""Play by equity, with no Python between one move and the next."""

from tilerack.analysis.playouts.game_state cimport advance, draw, shuffle, value_of
from tilerack.bits cimport allocate, scramble, u8, u64, writable
from tilerack.lexicon.pairing cimport Line, Pairing, Setup
from tilerack.moves.generate cimport distinct_lines, find_best, take_rack, value_leaves
from tilerack.moves.move cimport a_pass
from tilerack.moves.position cimport copy_squares, make, set_up, stack_size, unmake
from tilerack.moves.ranking cimport start_ranking


cdef void take_movers_rack(Search* search, const GameState* game, const Leaves* leaves) noexcept:
    take_rack(search, game.racks[0].tiles, game.racks[0].size)
    value_leaves(search, leaves, game.in_bag, value_of(&game.racks[1], search.setup))


cdef Move best_by_equity(
    Search* search, const Position* position, const GameState* game, const Leaves* leaves
) noexcept:
    cdef Move best = a_pass()
    take_movers_rack(search, game, leaves)
    start_ranking(&search.ranking, &best, 1)
    find_best(search, position, distinct_lines(position))
    return best


cdef class Playout:
    """Whole games from one board, which is put back as it was for each."""

    def __cinit__(
        self, Pairing pairing not None, LeaveTable table not None, bytes squares, budget, *_more
    ):
        cdef const Setup* setup = &pairing.setup
        pairing.check_board(squares)
        self.workspace, self.table = Workspace(pairing, setup.rack_size, budget), table
        self.full_bag = pairing.ruleset.tiles.full_bag
        self.line_memory = allocate(stack_size(setup, min(len(self.full_bag), len(squares))))
        set_up(&self.position, setup, squares, <Line*> writable(self.line_memory))
        self.deal(0)

    def deal(self, u64 seed):
        cdef const Setup* setup = self.position.setup
        cdef GameState* game = &self.game
        unmake(&self.position, <Line*> writable(self.line_memory) + setup.line_count)
        self.bag_memory = bytearray(self.full_bag)
        game.bag, game.in_bag = <u8*> writable(self.bag_memory), len(self.full_bag)
        game.chance = scramble(seed)
        game.lead, game.passes, game.scoreless_turns = 0, 0, setup.scoreless_at_zero
        game.racks[0].size = game.racks[1].size = 0
        shuffle(game.bag, game.in_bag, game.in_bag, &game.chance)
        draw(game, &game.racks[0], setup)
        draw(game, &game.racks[1], setup)
        game.turns_left = 2 * (setup.has_last_turns and not game.in_bag)
        game.is_over = not (game.racks[1].size or game.turns_left)

    def play(self, int most_turns):
        """Returns how many turns were taken before the game ended."""
        cdef int turns = 0
        cdef Move move
        while turns < most_turns and not self.game.is_over:
            move = best_by_equity(
                &self.workspace.search, &self.position, &self.game, &self.table.leaves
            )
            make(&self.position, &move)
            advance(&self.game, &move, self.position.setup)
            turns += 1
        self.workspace.meter.spend(0)
        return turns

    def leads(self):
        """Play to the end. After each turn: the tiles in the bag, and how much the lead of the next
        mover was still to grow, beyond the worth of the two leaves."""
        cdef GameState* game = &self.game
        cdef double leaves[2]
        cdef Move move
        cdef int sign = 1
        leaves[0] = leaves[1] = 0
        turns = []
        while not game.is_over:
            move = best_by_equity(
                &self.workspace.search, &self.position, game, &self.table.leaves
            )
            make(&self.position, &move)
            advance(game, &move, self.position.setup)
            leaves[0], leaves[1], sign = leaves[1], worth_of_leave(&move), -sign
            if game.in_bag:
                turns.append((game.in_bag, sign, game.lead + leaves[0] - leaves[1]))
        self.workspace.meter.spend(0)
        return [(in_bag, side * sign * game.lead - lead) for in_bag, side, lead in turns]

    @property
    def seen_by_mover(self):
        """The board's squares, the two racks, the bag, and the lead."""
        cdef const GameState* game = &self.game
        cdef bytearray squares = allocate(self.position.setup.rows * self.position.setup.cols)
        copy_squares(&self.position, <u8*> writable(squares))
        racks = [game.racks[at].tiles[:game.racks[at].size] for at in range(2)]
        return bytes(squares), tuple(racks), game.bag[:game.in_bag], game.lead

    @property
    def lines(self):
        """All that a search would read of the position."""
        cdef const Line* line
        lines = []
        for line in self.position.lines[:self.position.setup.line_count]:
            squares = [line.squares[at] for at in range(line.length + 2)]
            lines.append((line.filled, line.crossed, line.anchors, squares))
        return lines
