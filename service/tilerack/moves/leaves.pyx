"""What each leave is worth: from a table while there are tiles to draw, and by rule at the end."""

from tilerack.bits cimport address, allocate, lowest_bit, scramble, u8, u32, writable
from tilerack.game.constants cimport MAX_RACK

cdef enum:
    NOT_OUT = 10  # The cost, in points, of giving the opponent another turn.
    MAX_WORTH = 2_000_000_000
    MOST_EVICTIONS = 500


def build_table(values):
    """`values` maps sorted tiles to their worth in points."""
    cdef Py_ssize_t size = len(values) * 9 // 4 + 2  # It seldom fails if under half is in use.
    while True:
        memory = bytearray(size * sizeof(Entry))
        if _fill_table(<Entry*> writable(memory), size, values):
            return memory
        size += size // 4 + 1


cdef bint _fill_table(Entry* entries, u64 size, values) except -1:
    cdef Entry entry
    cdef bytes tiles
    cdef u8 tile
    cdef u64 at
    for tiles, points in values.items():
        entry = Entry(0, round(points * SCALE))
        for tile in tiles:
            entry.key += _tile_key(tile)
        at = _first_place(entry.key, size)
        for _ in range(MOST_EVICTIONS):
            if not entry.key:
                break
            entries[at], entry = entry, entries[at]
            at ^= _first_place(entry.key, size) ^ _second_place(entry.key, size)
        if entry.key:
            return False
    return True


cdef class LeaveTable:
    def __cinit__(self, memory, bint has_parts, bytes own_tiles not None):
        """`own_tiles` gives, for each tile of the ruleset in play, the table's number for it."""
        cdef int tile
        self.memory = memory
        self.leaves.entries, self.leaves.has_parts = <Entry*> address(memory), has_parts
        self.leaves.size = len(memory) // sizeof(Entry)
        for tile in range(min(len(own_tiles), BLANK + 1)):
            self.leaves.tile_keys[tile] = _tile_key(own_tiles[tile])

    def worth(self, bytes leave not None):
        """In points."""
        if len(leave) > MAX_RACK or max(leave, default=0) > BLANK:
            raise ValueError("not a leave")
        cdef int size = 1 << len(leave)
        memory = allocate(2 * size * sizeof(u64))
        cdef const i64* worth = _look_up(&self.leaves, leave, len(leave), <u64*> writable(memory))
        return <double> _capped(worth[size - 1]) / SCALE


cdef void worth_by_table(
    i32* by_hand, const Rack* rack, const Leaves* leaves, u64* scratch
) noexcept:
    cdef const i64* by_leave = _look_up(leaves, rack.tiles, rack.size, scratch)
    cdef u32 kept
    for kept in range(rack.whole + 1):
        by_hand[rack.whole - kept] = _capped(by_leave[kept])


cdef void worth_at_the_end(
    i32* by_hand, const Rack* rack, const Setup* setup, i64 opponent_holds
) noexcept:
    """What the leftover tiles do to the mover's lead.

    Whoever keeps tiles is taken to be caught with them. Where each player has just one more turn,
    both are, and no turn is given away.
    """
    cdef i64 point = SCALE * setup.counts_leftovers, kept_times = 2 - setup.has_last_turns
    cdef u32 kept, hand
    by_hand[rack.whole] = _capped(point * (opponent_holds if setup.has_last_turns else -NOT_OUT))
    for kept in range(1, rack.whole + 1):
        hand = rack.whole ^ kept
        by_hand[hand] = by_hand[hand | kept & -kept] - (
            kept_times * point * setup.tile_values[rack.tiles[lowest_bit(kept)]]
        )
    by_hand[rack.whole] = _capped(2 * point * opponent_holds)


cdef const i64* _look_up(const Leaves* leaves, const u8* tiles, int count, u64* scratch) noexcept:
    """The worth of keeping each choice of `tiles`, by a bit for each. It lies in `scratch`."""
    cdef Py_ssize_t size = 1 << count, kept, start, half
    cdef u64* keys = scratch
    cdef i64* worth = <i64*> (scratch + size)
    cdef u64 key, places = leaves.size
    cdef const Entry* one
    cdef const Entry* other
    cdef int at
    keys[0] = 0
    for at in range(count):
        half, key = 1 << at, leaves.tile_keys[tiles[at]]
        for kept in range(half):
            keys[half + kept] = keys[kept] + key
    for kept in range(size):
        key = keys[kept]
        one = leaves.entries + _first_place(key, places)
        other = leaves.entries + _second_place(key, places)
        worth[kept] = one.worth & -(one.key == key) | other.worth & -(other.key == key)
    for at in range(count if leaves.has_parts else 0):
        half = 1 << at
        for start in range(size // 2):
            kept = start + (start & -half)  # The choices that lack this tile, in turn.
            worth[kept + half] += worth[kept]
    return worth


cdef inline u64 _tile_key(int tile) noexcept:
    return scramble(1000 + tile)


cdef inline u64 _first_place(u64 key, u64 size) noexcept:
    return (key >> 32) * size >> 32


cdef inline u64 _second_place(u64 key, u64 size) noexcept:
    """Stirred, since places that were both sums would collide in whole families."""
    return ((key ^ key >> 29) * 0x9E3779B97F4A7C15ULL >> 32) * size >> 32


cdef inline i32 _capped(i64 worth) noexcept:
    return max(min(worth, MAX_WORTH), -MAX_WORTH)
