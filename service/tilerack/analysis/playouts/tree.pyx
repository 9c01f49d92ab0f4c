"""The root of a search: a `PlayerView`, laid out for the kernels."""

from libc.string cimport memcpy

from tilerack.analysis.playouts.game_state cimport Tiles, draw
from tilerack.bits cimport allocate, u8, writable
from tilerack.lexicon.pairing cimport Pairing, Setup
from tilerack.moves.position cimport set_up, stack_size

from tilerack.analysis.playouts.game_state import shuffled


cdef class Tree:
    def __cinit__(self, Pairing pairing not None, view, budget, *_more):
        cdef const Setup* setup = &pairing.setup
        cdef bytes squares = view.board.squares
        pairing.check_board(squares)
        for tile in set(view.hidden):
            pairing.check_rack(bytes([tile]))
        self.unknown, self.root.in_bag = view.unknown, view.in_bag
        if not 0 <= self.root.in_bag <= len(view.hidden) - self.unknown:
            raise ValueError("too few hidden tiles")
        self.any_deal = shuffled(view.hidden, 0)[: view.in_bag + view.unknown]
        _fill(&self.root.racks[0], view.rack, pairing)
        _fill(&self.root.racks[1], view.known, pairing)
        ending, countdown = view.ruleset.ending.as_searched(view.countdown)
        self.root.lead, self.root.turns_left = view.lead, countdown.turns_left or 0
        self.root.passes = _so_far(countdown.passes, ending.passes, setup.pass_limit)
        self.root.scoreless_turns = self.root.passes if not ending.scoreless_turns else _so_far(
            countdown.scoreless_turns, ending.scoreless_turns, setup.scoreless_limit
        )
        if not view.ruleset.tiles.value_of(view.board.tiles):
            self.root.scoreless_turns += setup.scoreless_at_zero
        self.workspace = Workspace(pairing, setup.rack_size, budget)
        self.bag_memory = allocate(self.root.in_bag + setup.rack_size)
        self.root.bag = <u8*> writable(self.bag_memory)
        unplayed = self.root.in_bag + 2 * setup.rack_size
        self.line_memory = allocate(stack_size(setup, min(unplayed, len(squares))))
        set_up(&self.position, setup, squares, <Line*> writable(self.line_memory))
        self.root_mark = self.position.top

    cdef GameState deal(self, bytes hidden) except *:
        """`hidden` has the bag, and after it the opponent's unknown tiles."""
        cdef GameState game = self.root
        game.in_bag += self.unknown
        if len(hidden) != game.in_bag:
            raise ValueError("not a deal")
        memcpy(game.bag, <const u8*> hidden, game.in_bag)
        if self.unknown:
            draw(&game, &game.racks[1], self.position.setup)
        return game


cdef int _so_far(int count, true_limit, int limit) except -1:
    """A search cuts a long stall short, but counts only its own turns towards that."""
    return max(limit - (true_limit - count), 0) if true_limit else 0


cdef int _fill(Tiles* rack, bytes tiles, Pairing pairing) except -1:
    pairing.check_rack(tiles)
    rack.size = len(tiles)
    memcpy(rack.tiles, <const u8*> tiles, rack.size)
    return 0
