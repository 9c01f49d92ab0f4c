"""For every small group of tiles, how well the racks that held it did."""

from itertools import combinations

from tilerack.bits cimport i64, lowest_bit, prefetch, scramble, u8, u64, writable
from tilerack.game.constants cimport MAX_RACK

cdef enum:
    CAPACITY = 1 << 22
    MOST_GROUPS = CAPACITY * 3 // 4  # Any that first turn up later are too rare to matter.
    LARGEST_GROUP = 6

cdef struct Group:
    u64 tiles  # A byte each, the first lowest.
    i64 count, total


cdef class GroupResults:
    cdef bytearray memory, choice_memory
    cdef Group* groups
    cdef u64* choices  # Each is some of a rack's positions.
    cdef int rack_size, choice_count, group_count
    cdef readonly int largest

    def __cinit__(self, int rack_size):
        if not 0 < rack_size <= MAX_RACK:
            raise ValueError("not a rack size")
        self.rack_size = rack_size
        # A large rack has too many large groups to count.
        self.largest = min(rack_size - 1, LARGEST_GROUP if rack_size < 10 else 3)
        choices = [
            sum([1 << position for position in positions])
            for size in range(1, self.largest + 1)
            for positions in combinations(range(rack_size), size)
        ]
        self.memory = bytearray(CAPACITY * sizeof(Group))
        self.choice_memory = bytearray(2 * len(choices) * sizeof(u64))
        self.groups = <Group*> writable(self.memory)
        self.choices, self.choice_count = <u64*> writable(self.choice_memory), len(choices)
        for at, choice in enumerate(choices):
            self.choices[at] = choice

    def add(self, bytes rack not None, i64 result):
        """`rack` is full and sorted. Whole numbers keep the totals the same on every machine."""
        cdef u64* packed = self.choices + self.choice_count
        cdef const u8* tiles = rack
        cdef u64 positions
        cdef int at, shift
        cdef Group* group
        if len(rack) != self.rack_size:
            raise ValueError("not a full rack")
        for at in range(self.choice_count):
            positions, packed[at], shift = self.choices[at], 0, 0
            while positions:
                packed[at] |= <u64> tiles[lowest_bit(positions)] << shift
                positions, shift = positions & (positions - 1), shift + 8
            prefetch(self.groups + scramble(packed[at]) % CAPACITY)
        for at in range(self.choice_count):
            group = self.find(packed[at])
            if group.count or self.group_count < MOST_GROUPS:
                self.group_count += group.count == 0
                group[0] = Group(packed[at], group.count + 1, group.total + result)

    def of_size(self, int size):
        """The tiles, count and total of each group of this size."""
        cdef Group group
        if not 0 < size <= LARGEST_GROUP:
            raise ValueError("not a group size")
        return [
            (group.tiles.to_bytes(size, "little"), group.count, group.total)
            for group in self.groups[:CAPACITY]
            if 0 < group.tiles >> 8 * (size - 1) < 256
        ]

    cdef Group* find(self, u64 tiles) noexcept:
        cdef u64 at = scramble(tiles) % CAPACITY
        while self.groups[at].count and self.groups[at].tiles != tiles:
            at = (at + 1) % CAPACITY
        return self.groups + at
