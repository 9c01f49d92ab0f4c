"""Lists every hand that the rack can play, by size, and the best that each size can do."""

from libc.stdint cimport INT64_MIN
from libc.string cimport memset

from tilerack.bits cimport bit, count_bits, i32, i64
from tilerack.game.constants cimport BLANK, MAX_RACK
from tilerack.lexicon.pairing cimport Setup
from tilerack.moves.rack cimport Rack
from tilerack.moves.state cimport Best, Subracks


cdef void list_subracks(Search* search) noexcept:
    cdef Subracks* subracks = &search.subracks
    cdef Subrack* unsorted = subracks.items + search.rack.whole + 1
    cdef int places[MAX_RACK + 2]
    cdef int count = _combine(unsorted, search.setup, &search.rack, search.scale), size, at
    subracks.are_listed, subracks.largest = True, count_bits(unsorted[count - 1].hand)
    search.steps.left -= count

    memset(places, 0, sizeof(places))
    for at in range(count):
        places[count_bits(unsorted[at].hand) + 1] += 1
        unsorted[at].may_stand_alone = may_spell(unsorted + at, 0, search.setup.anagrams)
    subracks.starts[0] = 0
    for size in range(subracks.largest + 1):
        places[size + 1] += places[size]
        subracks.starts[size + 1] = places[size + 1]
    for at in range(count):
        size = count_bits(unsorted[at].hand)
        subracks.items[places[size]] = unsorted[at]
        places[size] += 1
    for size in range(1, subracks.largest + 1):
        _rank(subracks, size, search.leave_worth)


cdef int _combine(Subrack* items, const Setup* setup, const Rack* rack, i64 scale) noexcept:
    """Each tile doubles the list, but a second copy extends only the hands that have the first."""
    cdef int count = 1, start = 0, position, at, letter
    cdef Subrack tile
    cdef const Subrack* shorter
    memset(items, 0, sizeof(Subrack))
    for position in range(rack.size):
        letter = setup.letter_of[rack.tiles[position]]
        if letter:
            tile = Subrack(setup.anagrams.letter_keys[letter], bit(letter), 0, 0, 0, 0, 0)
            tile.face = setup.values[letter] * scale
        elif rack.tiles[position] == BLANK:
            tile = Subrack(0, 0, 0, 0, 0, 1, 0)
        else:
            continue  # No word has it.
        start *= rack.repeats >> position & 1
        for at in range(count - start):
            shorter = items + start + at
            items[count + at] = Subrack(
                shorter.key + tile.key,
                shorter.letters | tile.letters,
                0,
                shorter.face + tile.face,
                shorter.hand | 1 << position,
                shorter.blanks + tile.blanks,
                0,
            )
        start, count = count, 2 * count - start
    return count


cdef inline void _rank(Subracks* subracks, int size, const i32* leave_worth) noexcept:
    cdef Best alone = Best(INT64_MIN // 4, 0), through = alone
    cdef Subrack* subrack
    cdef i64 handicap
    cdef int at
    for at in range(subracks.starts[size], subracks.starts[size + 1]):
        subrack = subracks.items + at
        subrack.rank = <i64> subrack.face + (leave_worth[subrack.hand] if leave_worth else 0)
        handicap = (subrack.may_stand_alone - 1) & (INT64_MIN // 2)  # In place of a branch.
        _raise_to(&through, subrack.rank, subrack.face)
        _raise_to(&alone, subrack.rank + handicap, subrack.face + handicap)
    subracks.best[size][False], subracks.best[size][True] = alone, through


cdef inline void _raise_to(Best* best, i64 rank, i64 face) noexcept:
    best.rank, best.face = max(best.rank, rank), max(best.face, face)
