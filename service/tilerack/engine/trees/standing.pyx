"""The rules of a turn, for the structure that `standing.pxd` describes."""

from tilerack.bits cimport bit, scramble, writable
from tilerack.engine.moves.move cimport Laid, is_play, last_tile
from tilerack.game.constants cimport BLANK, LONGEST_STALL


cdef void advance(Standing* standing, const Move* move, const Setup* setup) noexcept:
    """Take a legal turn. The other player is then the mover."""
    cdef Tiles rack = leave_of(&standing.racks[0], move, setup)
    cdef bint had_bag = standing.in_bag > 0
    draw(standing, &rack, setup)
    if is_play(move):
        standing.scoreless_turns = standing.passes = 0
    else:
        _put_back(standing, move.laid)
        standing.scoreless_turns += 1
        standing.passes = 0 if move.laid else standing.passes + 1
    standing.racks[0] = standing.racks[1]
    standing.racks[1] = rack
    standing.lead = -standing.lead - move.score
    if setup.has_last_turns and not standing.in_bag:
        standing.turns_left = 2 if had_bag else standing.turns_left - 1
        standing.is_over = not standing.turns_left
    else:
        standing.is_over = not rack.size
    standing.is_over |= _is_stalled(standing, setup)
    if standing.is_over and setup.counts_leftovers:
        standing.lead += (1 if rack.size and standing.racks[0].size else 2) * (
            value_of(&rack, setup) - value_of(&standing.racks[0], setup)
        )


cdef void draw(Standing* standing, Tiles* rack, const Setup* setup) noexcept:
    cdef int at
    cdef u8 tile
    while rack.size < setup.rack_size and standing.in_bag:
        standing.in_bag -= 1
        tile = standing.bag[standing.in_bag]
        for at in range(rack.size):
            rack.tiles[at], tile = min(rack.tiles[at], tile), max(rack.tiles[at], tile)
        rack.tiles[rack.size] = tile
        rack.size += 1


cdef void shuffle(u8* tiles, int size, int wanted, u64* chance) noexcept:
    """Far enough that the last `wanted` are a fair draw."""
    cdef int at, other
    for at in range(size - 1, max(size - 1 - wanted, 0), -1):
        other = below(at + 1, chance)
        tiles[at], tiles[other] = tiles[other], tiles[at]


def shuffled(bytes tiles not None, u64 seed):
    cdef bytearray deck = bytearray(tiles)
    seed = scramble(seed)
    shuffle(<u8*> writable(deck), len(deck), len(deck), &seed)
    return bytes(deck)


cdef Tiles leave_of(const Tiles* rack, const Move* move, const Setup* setup) noexcept:
    cdef Tiles leave = rack[0]
    cdef Laid laid = move.laid
    cdef u64 kept = bit(rack.size) - 1, same
    cdef int at
    cdef u8 tile
    while laid:
        tile, same = min(last_tile(laid, setup), BLANK) if is_play(move) else <u8> laid, 0
        for at in range(rack.size):
            same |= <u64> (rack.tiles[at] == tile) << at
        same &= kept
        kept, laid = kept ^ same & -same, laid >> 8
    leave.size = 0
    for at in range(rack.size):
        leave.tiles[leave.size] = rack.tiles[at]
        leave.size += kept >> at & 1
    return leave


cdef inline void _put_back(Standing* standing, Laid tiles) noexcept:
    cdef int other
    while tiles:
        other = below(standing.in_bag + 1, &standing.chance)
        standing.bag[standing.in_bag] = standing.bag[other]
        standing.bag[other] = <u8> tiles
        standing.in_bag, tiles = standing.in_bag + 1, tiles >> 8


cdef int passes_to_stall(const Standing* standing, const Setup* setup) noexcept:
    """How many more would end the game. With no limit, passes for ever count as a stall."""
    cdef int by_passes = setup.pass_limit - standing.passes
    cdef int by_turns = setup.scoreless_limit - standing.scoreless_turns
    if setup.scoreless_limit:
        return min(by_turns, by_passes) if setup.pass_limit else by_turns
    return by_passes if setup.pass_limit else max(LONGEST_STALL - standing.passes, 0)


cdef bint wins_by_passing(const Standing* standing, const Setup* setup) noexcept:
    """Equity knows nothing of this, but any player would see it."""
    if passes_to_stall(standing, setup) != 1 or not (setup.scoreless_limit or setup.pass_limit):
        return False
    return standing.lead > setup.counts_leftovers * (
        value_of(&standing.racks[0], setup) - value_of(&standing.racks[1], setup)
    )


cdef inline bint _is_stalled(const Standing* standing, const Setup* setup) noexcept:
    return passes_to_stall(standing, setup) <= 0 or (
        not setup.scoreless_limit and standing.scoreless_turns - standing.passes >= LONGEST_STALL
    )
