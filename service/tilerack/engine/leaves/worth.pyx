"""What each leave is worth: from a table while there are tiles to draw, and by rule at the end."""

cimport cython

from tilerack.bits cimport address, allocate, bit, highest_bit, lowest_bit, prefetch, u8, writable
from tilerack.game.constants cimport BLANK, MAX_RACK

cdef enum:
    NOT_OUT = 10  # The cost, in points, of giving the opponent another turn.
    MAX_WORTH = 2_000_000_000


def build_table(values, Py_ssize_t count):
    """`values` yields at most `count` pairs: sorted tiles, and their worth in points."""
    memory = bytearray(bit(highest_bit(count + count // 2 + 1) + 1) * sizeof(Entry))
    cdef LeaveTable table = LeaveTable(memoryview(memory), False, bytes(range(BLANK + 1)))
    cdef Entry* entry
    cdef bytes tiles
    cdef u64 key
    cdef u8 tile
    for tiles, points in values:
        count -= 1
        if count < 0:
            raise ValueError("more values than promised")
        key = 0
        for tile in tiles:
            key += tile_key(tile)
        if tiles:
            entry = table.find(key)
            entry.key, entry.worth = key, round(points * SCALE)
    return memory


@cython.final
cdef class LeaveTable:
    def __cinit__(self, memory, bint has_parts, bytes own_tiles not None):
        """`own_tiles` gives, for each tile of the ruleset in play, the table's number for it."""
        cdef int tile
        self.memory, self.has_parts = memory, has_parts
        self.entries, self.mask = <Entry*> address(memory), len(memory) // sizeof(Entry) - 1
        for tile in range(min(len(own_tiles), BLANK + 1)):
            self.tile_keys[tile] = tile_key(own_tiles[tile])

    def worth(self, bytes leave not None):
        """In points."""
        if len(leave) > MAX_RACK or max(leave, default=0) > BLANK:
            raise ValueError("not a leave")
        cdef int size = 1 << len(leave)
        memory = allocate(size * (sizeof(u64) + sizeof(i32)))
        cdef u64* keys = <u64*> writable(memory)
        self.fill(<i32*> (keys + size), keys, leave, len(leave))
        return <double> (<i32*> (keys + size))[size - 1] / SCALE

    cdef Entry* find(self, u64 key) noexcept:
        cdef u64 at = key >> 32 & self.mask
        while self.entries[at].key and self.entries[at].key != key:
            at = (at + 1) & self.mask
        return self.entries + at

    cdef void fill(self, i32* worth, u64* keys, const u8* tiles, int count) noexcept:
        """The worth of keeping each choice of `tiles`, by a bit for each."""
        cdef u32 kept, size = 1 << count, tile
        cdef i64 total
        keys[0] = worth[0] = 0
        for kept in range(1, size):
            keys[kept] = keys[kept & (kept - 1)] + self.tile_keys[tiles[lowest_bit(kept)]]
            prefetch(self.entries + (keys[kept] >> 32 & self.mask))
        for kept in range(1, size):
            worth[kept] = self.find(keys[kept]).worth
        for tile in range(count if self.has_parts else 0):
            kept = 1 << tile
            while kept < size:  # Through the choices that have this tile.
                total = <i64> worth[kept] + worth[kept ^ 1 << tile]
                worth[kept] = max(min(total, MAX_WORTH), -MAX_WORTH)
                kept = (kept + 1) | 1 << tile


@cython.final
cdef class Outlook:
    """How a turn's leaves are to be valued, and how many tiles it may exchange."""

    @staticmethod
    def drawing(LeaveTable table not None, int most_exchanged):
        cdef Outlook outlook = Outlook()
        outlook.table, outlook.most_exchanged = table, most_exchanged
        return outlook

    @staticmethod
    def endgame(i64 opponent_holds):
        """With an empty bag. Whoever goes out gains the other's tiles, and the other loses them."""
        cdef Outlook outlook = Outlook()
        outlook.going_out = 2 * opponent_holds
        return outlook

    cdef bytearray worth_by_hand(self, const Rack* rack, const Setup* setup):
        """An i32 for each hand that might be played."""
        cdef u32 size = rack.whole + 1, kept
        cdef bytearray memory = allocate(size * (2 * sizeof(i32) + sizeof(u64)))
        cdef i32* by_hand = <i32*> writable(memory)
        cdef i32* by_leave = by_hand + size
        if self.table is not None:
            self.table.fill(by_leave, <u64*> (by_leave + size), rack.tiles, rack.size)
        else:
            by_leave[0] = -NOT_OUT * SCALE
            for kept in range(1, size):
                by_leave[kept] = by_leave[kept & (kept - 1)]
                by_leave[kept] -= 2 * SCALE * setup.tile_values[rack.tiles[lowest_bit(kept)]]
            by_leave[0] = min(self.going_out * SCALE, MAX_WORTH)
        for kept in range(size):
            by_hand[rack.whole ^ kept] = by_leave[kept]
        return memory
