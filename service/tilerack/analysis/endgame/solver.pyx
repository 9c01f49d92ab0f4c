"""The way in from Python: owns a search's memory, and hands back lines of play."""

from libc.string cimport memset

from tilerack.analysis.endgame.frame cimport place_among
from tilerack.analysis.endgame.search cimport solve
from tilerack.analysis.endgame.state cimport MOST_TURNS, Transposition, Plays, Store
from tilerack.analysis.playouts.game_state cimport advance, passes_to_stall
from tilerack.bits cimport allocate, bit, highest_bit, u8, u32, u64, writable
from tilerack.game.constants cimport BLANK
from tilerack.lexicon.pairing cimport Line, Pairing
from tilerack.moves.packed cimport Packed, wrap
from tilerack.moves.position cimport make, unmake

cdef enum:
    # With a workspace for the largest rack, these come to under 60 MiB.
    MOST_ENTRIES = 1 << 19
    STORED_PLAYS = 5 << 17
    WAITING_MOVES = 1 << 17
    STEPS_PER_ENTRY = 200


cdef class Solver(Tree):
    def __cinit__(self, Pairing pairing, view, budget, i64 steps, *_more):
        """Its tables are sized for a search of so many `steps`."""
        cdef u64 entries = min(2 << highest_bit(steps // STEPS_PER_ENTRY + 2048), MOST_ENTRIES)
        cdef GameState fresh
        self.memory = []
        cdef Endgame* endgame = <Endgame*> self._own(allocate(sizeof(Endgame)))
        memset(endgame, 0, <char*> endgame.best_lines - <char*> endgame)
        self.endgame = endgame
        endgame.search, endgame.position = &self.workspace.search, &self.position
        endgame.table = <Transposition*> self._own(bytearray(entries * sizeof(Transposition)))
        endgame.table_mask = entries - 1
        endgame.top = <Move*> self._own(allocate((WAITING_MOVES + MOST_TURNS) * sizeof(Move)))
        endgame.stack_end = endgame.top + WAITING_MOVES
        fresh.scoreless_turns = fresh.passes = 0
        endgame.passes_in_a_stall = min(passes_to_stall(&fresh, &pairing.setup), 2)
        self._open_store(entries, {*view.rack, *view.known, *view.hidden})

    cdef int _open_store(self, u64 lists, set tiles) except -1:
        cdef Store* store = &self.endgame.store
        cdef Py_ssize_t lines = len(self.line_memory) // sizeof(Line)
        cdef u8 tile
        store.index = <Plays*> self._own(bytearray(lists * sizeof(Plays)))
        store.moves = <Move*> self._own(allocate(STORED_PLAYS * sizeof(Move)))
        store.line_keys = <u64*> self._own(allocate(lines * sizeof(u64)))
        store.index_mask, store.room = lists - 1, STORED_PLAYS
        store.stack = <Line*> writable(self.line_memory)
        for tile in tiles:
            store.letters |= ~0ULL if tile == BLANK else bit(self.position.setup.letter_of[tile])
        return 0

    def stop_at(self, i64 steps_left):
        """From now on, a search stops once the budget has fewer steps than this."""
        self.endgame.stop_at = steps_left

    @property
    def is_stopped(self):
        return self.endgame.is_stopped

    def best_play(self, int width, list left_out):
        """The spread, whether it is proven, and the line. None if there is no other play.

        If the search was stopped, it is the best of those that were tried.
        """
        cdef u32 mask = (4 << highest_bit(len(left_out) + 1)) - 1
        cdef bytearray memory = bytearray((mask + 1) * sizeof(Move))
        cdef Move* table = <Move*> writable(memory)
        cdef Packed play
        for play in left_out:
            table[place_among(table, mask, &play.move)] = play.move
        self.endgame.left_out, self.endgame.left_out_mask = table, mask
        self.endgame.left_out_count = len(left_out)
        cdef Value verdict = solve(self.endgame, &self.root, 0, width)
        self.workspace.meter.spend(10 * len(left_out))
        line = self._line_from(0)
        return (self.root.lead + verdict.value, verdict.is_proven, line) if line else None

    def weigh(self, Packed first not None, int width):
        """The same for one move. None if the search was stopped."""
        cdef GameState game = self.root
        cdef Value verdict
        advance(&game, &first.move, self.position.setup)
        if game.is_over:
            return -game.lead, True, [first]
        make(&self.position, &first.move)
        verdict = solve(self.endgame, &game, 1, width)
        unmake(&self.position, self.root_mark)
        self.workspace.meter.spend(0)
        if self.endgame.is_stopped:
            return None
        return -game.lead - verdict.value, verdict.is_proven, [first, *self._line_from(1)]

    cdef void* _own(self, bytearray memory) except NULL:
        self.memory.append(memory)
        return writable(memory)

    cdef list _line_from(self, int depth):
        return [
            wrap(&self.endgame.best_lines[depth][at], self.workspace.pairing)
            for at in range(self.endgame.line_sizes[depth])
        ]
