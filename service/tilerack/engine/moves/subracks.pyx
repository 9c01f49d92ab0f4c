"""Lists the subracks, and the best that each size can do."""

from libc.stdint cimport INT64_MIN
from libc.string cimport memset

from tilerack.bits cimport allocate, bit, count_bits, prefetch, writable
from tilerack.engine.moves.state cimport Rack
from tilerack.engine.pairing cimport Setup
from tilerack.game.constants cimport BLANK, MAX_RACK
from tilerack.lexicon.anagram_index cimport bucket_of


cdef bytearray list_subracks(Subracks* subracks, Search* search):
    """Returns the memory that `subracks.items` points into."""
    cdef int most = 1 << search.rack.size, count, size, at
    cdef bytearray memory = allocate(2 * most * sizeof(Subrack))
    cdef Subrack* unsorted = <Subrack*> writable(memory) + most
    cdef Subrack* subrack
    cdef int places[MAX_RACK + 2]
    subracks.items = <Subrack*> writable(memory)
    count = _combine(unsorted, search.setup, &search.rack, search.scale)
    subracks.largest = count_bits(unsorted[count - 1].hand)
    search.steps_left -= count

    memset(places, 0, sizeof(places))
    for at in range(count):
        places[count_bits(unsorted[at].hand) + 1] += 1
    subracks.starts[0] = 0
    for size in range(search.rack.size + 1):
        places[size + 1] += places[size]
        subracks.starts[size + 1] = places[size + 1]
        subracks.best[False][size] = subracks.best[True][size] = Best(INT64_MIN // 4, 0)

    for at in range(count):
        subrack, size = unsorted + at, count_bits(unsorted[at].hand)
        subrack.rank = subrack.face
        if search.leave_worth:
            subrack.rank += search.leave_worth[subrack.hand]
        subrack.may_stand_alone = may_spell(subrack, 0, search.setup.anagrams)
        _raise_to(&subracks.best[True][size], subrack)
        if subrack.may_stand_alone:
            _raise_to(&subracks.best[False][size], subrack)
            prefetch(bucket_of(search.setup.anagrams, subrack.key))
        subracks.items[places[size]] = subrack[0]
        places[size] += 1
    return memory


cdef int _combine(Subrack* items, const Setup* setup, const Rack* rack, i64 scale) noexcept:
    """Each tile doubles the list, but a second copy extends only the hands that have the first."""
    cdef int count = 1, start = 0, position, at, letter
    cdef u8 tile
    cdef Subrack* longer
    memset(items, 0, sizeof(Subrack))
    for position in range(rack.size):
        tile = rack.tiles[position]
        letter = setup.letter_of[tile]
        if not letter and tile != BLANK:
            continue  # No word has it.
        if position == 0 or tile != rack.tiles[position - 1]:
            start = 0
        for at in range(count - start):
            longer = items + count + at
            longer[0] = items[start + at]
            longer.hand |= 1 << position
            if letter:
                longer.key += setup.anagrams.letter_keys[letter]
                longer.letters |= bit(letter)
                longer.face += setup.values[letter] * scale
            else:
                longer.blanks += 1
        start, count = count, 2 * count - start
    return count


cdef inline void _raise_to(Best* best, const Subrack* subrack) noexcept:
    best.rank, best.face = max(best.rank, subrack.rank), max(best.face, subrack.face)
