"""Keeps the plays that a rack has in a line, under a key of the rack and the line's contents.

A play changes few lines, and the same plays are made all over the tree, so most lists are found
here and not searched for. A play's rank is its *gain*: its score, plus what its tiles would have
cost as leftovers. Plays that go out have `OUT_BONUS` added, and the rest have it taken away.
"""

from libc.string cimport memset

from tilerack.analysis.endgame.state cimport OUT_BONUS, Plays
from tilerack.bits cimport bit, count_bits, i32, i64, lowest_bit, prefetch, scramble, u32, u64
from tilerack.game.constants cimport MAX_SIDE
from tilerack.lexicon.pairing cimport Square
from tilerack.moves.generate cimport distinct_lines, find_all, take_rack
from tilerack.moves.move cimport is_same, place_of
from tilerack.moves.ranking cimport sort_ranking, start_ranking
from tilerack.moves.state cimport Search

cdef enum:
    CUT = 1 << 30  # In a count, for a list that had no room for all its plays.
    STEPS_PER_LINE = 16


cdef void key_lines(Store* store, const Line* line, const Line* end) noexcept:
    """Letters that nobody holds are left out, so that more lines come to the same key."""
    cdef const Square* square
    cdef u64 key, marks, letters
    while line < end:
        key, marks = line.number + (line.anchors << 8), line.filled | line.crossed
        while marks:
            square = &line.squares[lowest_bit(marks)]
            letters = square.cross_letters & store.letters
            key = (key ^ key >> 29) * 0x9E3779B97F4A7C15ULL + letters
            key = (key ^ key >> 32) * 0xBF58476D1CE4E5B9ULL + (
                <u64> (square.cross_points if letters else 0) << 16
                | square.tile << 8 | lowest_bit(marks)
            )
            marks &= marks - 1
        store.line_keys[line - store.stack] = scramble(key)
        line += 1


cdef void make_room(Store* store) noexcept:
    """For two racks' plays. What was gathered before this may be lost."""
    if store.size > store.room // 2 or store.lists > store.index_mask // 4 * 3 - 4 * MAX_SIDE:
        memset(store.index, 0, (store.index_mask + 1) * sizeof(Plays))
        store.size = store.lists = 0


cdef void gather(Gathered* gathered, Endgame* endgame, const Side* side) noexcept:
    cdef Store* store = &endgame.store
    cdef u64 keys[2 * MAX_SIDE]
    cdef const Plays* plays
    cdef int number, count = 0, line_count = count_bits(distinct_lines(endgame.position))
    for number in range(line_count):
        keys[number] = store.line_keys[endgame.position.lines[number] - store.stack] ^ side.key
        prefetch(store.index + (keys[number] & store.index_mask))
    gathered.is_cut = False
    for number in range(line_count):
        plays = _plays_in(endgame, side, number, keys[number])
        gathered.is_cut |= plays.count >= CUT
        gathered.starts[count] = store.moves + plays.start
        gathered.ends[count] = gathered.starts[count] + plays.count % CUT
        prefetch(gathered.starts[count])
        gathered.lines[count] = endgame.position.lines[number]
        count += plays.count != 0
    gathered.line_count = count
    endgame.search.steps.left -= line_count


cdef const Move* find_again(Endgame* endgame, const Side* side, const Move* move) noexcept:
    """The same play as it scores here, or NULL if it cannot be made."""
    cdef Store* store = &endgame.store
    cdef int number = place_of(move, endgame.position.setup).line
    cdef u64 key = store.line_keys[endgame.position.lines[number] - store.stack] ^ side.key
    make_room(store)
    cdef const Plays* plays = _plays_in(endgame, side, number, key)
    cdef u32 at
    for at in range(plays.start, plays.start + plays.count % CUT):
        if is_same(store.moves + at, move):
            return store.moves + at
    return NULL


cdef inline Plays* _plays_in(Endgame* endgame, const Side* side, int line, u64 key) noexcept:
    cdef Store* store = &endgame.store
    cdef u32 at = key & store.index_mask
    while store.index[at].key and store.index[at].key != key:
        at = (at + 1) & store.index_mask
    if not store.index[at].key:
        store.index[at].key = key
        _find_plays(store.index + at, endgame, side, line)
    return store.index + at


cdef void _find_plays(Plays* plays, Endgame* endgame, const Side* side, int line) noexcept:
    cdef Store* store = &endgame.store
    cdef Search* search = endgame.search
    cdef u32 keep = (store.room - store.size) // (2 * search.setup.line_count)
    if store.rack_key != side.key:
        store.rack_key = side.key
        _rank_by_gain(search, side)
    start_ranking(&search.ranking, store.moves + store.size, keep)
    find_all(search, endgame.position, bit(line))
    sort_ranking(&search.ranking, store.moves + store.size + search.ranking.size)
    plays.start = store.size
    plays.count = search.ranking.size | CUT * (search.ranking.offered > keep)
    store.size, store.lists = store.size + search.ranking.size, store.lists + 1
    search.steps.left -= STEPS_PER_LINE + search.ranking.size


cdef void _rank_by_gain(Search* search, const Side* side) noexcept:
    cdef i32* gains = search.worth_by_hand
    cdef int times = 2 * search.setup.counts_leftovers
    cdef u32 hand
    take_rack(search, side.rack.tiles, side.rack.size)
    gains[0] = -OUT_BONUS
    for hand in range(1, search.rack.whole + 1):
        gains[hand] = gains[hand & (hand - 1)] + (
            times * search.setup.tile_values[side.rack.tiles[lowest_bit(hand)]]
        )
    gains[search.rack.whole] += 2 * <i64> OUT_BONUS
    search.leave_worth = gains
    search.steps.left -= 4 + search.rack.whole // 8
