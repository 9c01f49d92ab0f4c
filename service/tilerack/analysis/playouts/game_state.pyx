"""The rules of a turn, for the structure that `game_state.pxd` describes."""

from tilerack.bits cimport bit, scramble, writable
from tilerack.game.constants cimport BLANK, LONGEST_STALL
from tilerack.moves.move cimport Laid, is_play, last_tile


cdef void advance(GameState* game, const Move* move, const Setup* setup) noexcept:
    """Take a legal turn. The other player is then the mover."""
    cdef Tiles rack = leave_of(&game.racks[0], move, setup)
    cdef bint had_bag = game.in_bag > 0
    draw(game, &rack, setup)
    if is_play(move):
        game.scoreless_turns = game.passes = 0
    else:
        _put_back(game, move.laid)
        game.scoreless_turns += 1
        game.passes = 0 if move.laid else game.passes + 1
    game.racks[0] = game.racks[1]
    game.racks[1] = rack
    game.lead = -game.lead - move.score
    if setup.has_last_turns and not game.in_bag:
        game.turns_left = 2 if had_bag else game.turns_left - 1
        game.is_over = not game.turns_left
    else:
        game.is_over = not rack.size
    game.is_over |= _is_stalled(game, setup)
    if game.is_over and setup.counts_leftovers:
        game.lead += (1 if rack.size and game.racks[0].size else 2) * (
            value_of(&rack, setup) - value_of(&game.racks[0], setup)
        )


cdef void draw(GameState* game, Tiles* rack, const Setup* setup) noexcept:
    cdef int at
    cdef u8 tile
    while rack.size < setup.rack_size and game.in_bag:
        game.in_bag -= 1
        tile = game.bag[game.in_bag]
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


cdef inline void _put_back(GameState* game, Laid tiles) noexcept:
    cdef int other
    while tiles:
        other = below(game.in_bag + 1, &game.chance)
        game.bag[game.in_bag] = game.bag[other]
        game.bag[other] = <u8> tiles
        game.in_bag, tiles = game.in_bag + 1, tiles >> 8


cdef int passes_to_stall(const GameState* game, const Setup* setup) noexcept:
    """How many more would end the game. With no limit, passes for ever count as a stall."""
    cdef int by_passes = setup.pass_limit - game.passes
    cdef int by_turns = setup.scoreless_limit - game.scoreless_turns
    if setup.scoreless_limit:
        return min(by_turns, by_passes) if setup.pass_limit else by_turns
    return by_passes if setup.pass_limit else max(LONGEST_STALL - game.passes, 0)


cdef bint wins_by_passing(const GameState* game, const Setup* setup) noexcept:
    """Equity knows nothing of this, but any player would see it."""
    if passes_to_stall(game, setup) != 1 or not (setup.scoreless_limit or setup.pass_limit):
        return False
    return game.lead > setup.counts_leftovers * (
        value_of(&game.racks[0], setup) - value_of(&game.racks[1], setup)
    )


cdef inline bint _is_stalled(const GameState* game, const Setup* setup) noexcept:
    return passes_to_stall(game, setup) <= 0 or (
        not setup.scoreless_limit and game.scoreless_turns - game.passes >= LONGEST_STALL
    )
