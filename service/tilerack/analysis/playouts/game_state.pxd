# A game of two, apart from its board, as the kernels play it. `Game` is what it must agree with.

from tilerack.bits cimport i64, scramble, u8, u64
from tilerack.game.constants cimport MAX_RACK
from tilerack.lexicon.pairing cimport Setup
from tilerack.moves.move cimport Move

cdef struct Tiles:
    u8 tiles[MAX_RACK]  # Sorted.
    int size

cdef struct GameState:  # From the mover's side.
    Tiles racks[2]
    i64 lead  # Once the game is over, with the leftover tiles counted.
    u8* bag  # The last is drawn first. Only an exchange writes to it.
    int in_bag
    int scoreless_turns, passes
    int turns_left  # Under `last_turns`, once the bag is empty. Otherwise 0.
    bint is_over
    u64 chance


cdef void advance(GameState* game, const Move* move, const Setup* setup) noexcept
cdef Tiles leave_of(const Tiles* rack, const Move* move, const Setup* setup) noexcept
cdef int passes_to_stall(const GameState* game, const Setup* setup) noexcept
cdef bint wins_by_passing(const GameState* game, const Setup* setup) noexcept
cdef void draw(GameState* game, Tiles* rack, const Setup* setup) noexcept
cdef void shuffle(u8* tiles, int size, int wanted, u64* chance) noexcept


cdef inline u64 below(u64 limit, u64* chance) noexcept:
    """The next random number. `limit` is under 2³²."""
    chance[0] += 1
    return (scramble(chance[0]) >> 32) * limit >> 32


cdef inline i64 value_of(const Tiles* rack, const Setup* setup) noexcept:
    cdef i64 value = 0
    cdef int at
    for at in range(rack.size):
        value += setup.tile_values[rack.tiles[at]]
    return value
