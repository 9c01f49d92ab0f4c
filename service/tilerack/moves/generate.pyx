"""Chooses how to search, and in what order. `generate.pxd` says how to call it."""

from libc.stdint cimport INT64_MAX, INT64_MIN
from libc.string cimport memset

from tilerack.bits cimport (
    allocate, bit, bits_below, count_bits, highest_bit, i32, lowest_bit, writable
)
from tilerack.game.constants cimport MAX_RACK, MAX_SIDE
from tilerack.lexicon.pairing cimport Line
from tilerack.moves.added cimport offer_added_words
from tilerack.moves.leaves cimport SCALE, worth_at_the_end, worth_by_table
from tilerack.moves.lookup cimport MAX_LOOKUP_BLANKS, MAX_LOOKUP_RACK, look_up
from tilerack.moves.move cimport order_of
from tilerack.moves.rack cimport fill_rack
from tilerack.moves.scoring cimport offer_exchanges, place_in
from tilerack.moves.slots cimport list_openings
from tilerack.moves.state cimport Memos, Opening, Subrack
from tilerack.moves.subracks cimport list_subracks
from tilerack.moves.walk cimport walk_anchor
from tilerack.work.meter cimport may_go_on

cdef enum:
    FEW_MOVES = 100  # For more than this, bounds rule out too little to pay for lookups.
    TIERS = 128  # Slots need only be roughly in order, so they are dealt into tiers, not sorted.


cdef class Workspace:
    """Room to search with racks of up to so many tiles, for one thread."""

    def __cinit__(self, Pairing pairing not None, int rack_size, Meter meter not None):
        cdef Search* search = &self.search
        if not 0 <= rack_size <= MAX_RACK:
            raise ValueError("not a rack size")
        # A slot is fixed by its direction, its first square, and how many tiles it takes.
        cdef Py_ssize_t slots = 2 * pairing.setup.rows * pairing.setup.cols * rack_size + 1
        cdef Py_ssize_t hands = 1 << rack_size
        self.pairing, self.meter = pairing, meter
        self.memory = allocate(
            slots * sizeof(Opening)
            + hands * (2 * sizeof(Subrack) + 2 * sizeof(u64) + sizeof(i32))
            + sizeof(Memos)
        )
        search.setup, search.steps, search.max_score = &pairing.setup, &meter.count, INT64_MAX
        search.openings = <Opening*> writable(self.memory)
        search.subracks.items = <Subrack*> (search.openings + slots)
        search.scratch = <u64*> (search.subracks.items + 2 * hands)
        search.memos = <Memos*> (search.scratch + 2 * hands)
        search.worth_by_hand = <i32*> (search.memos + 1)
        memset(search.memos.entries, 0, sizeof(search.memos.entries))
        search.memos.word_count = 0


cdef void take_rack(Search* search, const u8* tiles, int size) noexcept:
    """`tiles` are sorted. Moves will be ranked by score."""
    fill_rack(&search.rack, tiles, size, search.setup)
    search.scale, search.leave_worth, search.most_exchanged = 1, NULL, 0
    search.subracks.are_listed = False


cdef void value_leaves(
    Search* search, const Leaves* leaves, i64 in_bag, i64 opponent_holds
) noexcept:
    """Rank by equity instead. With an empty bag there need be no `leaves`."""
    if in_bag:
        worth_by_table(search.worth_by_hand, &search.rack, leaves, search.scratch)
    else:
        worth_at_the_end(search.worth_by_hand, &search.rack, search.setup, opponent_holds)
    search.scale, search.leave_worth = SCALE, search.worth_by_hand
    search.most_exchanged = min(in_bag, MAX_RACK) if in_bag >= search.setup.exchange_min else 0
    search.steps.left -= 4 * search.rack.whole


cdef void find_all(Search* search, const Position* position, u64 lines) noexcept:
    """Offer every move to the ranking, which counts them."""
    cdef const Line* line
    cdef u64 anchors
    if search.setup.added_cells:
        offer_added_words(search, position, lines)
    while lines:
        line = position.lines[lowest_bit(lines)]
        anchors, lines = line.anchors, lines & (lines - 1)
        while anchors:
            walk_anchor(search, line, lowest_bit(anchors))
            anchors &= anchors - 1
    offer_exchanges(search, INT64_MIN)


cdef void find_best(Search* search, const Position* position, u64 lines) noexcept:
    """Offer every move that the ranking would keep, taking slots from the highest ceiling down."""
    cdef bint by_lookup = (
        search.ranking.keep <= FEW_MOVES
        and search.rack.size <= MAX_LOOKUP_RACK
        and count_bits(search.rack.blanks) <= MAX_LOOKUP_BLANKS
    )
    # They fill a list cheaply, and so give it a floor. A list of one has its floor soon enough.
    cdef bint exchanges_first = search.ranking.keep > 1
    cdef i32 tiers[TIERS]
    cdef u64 walked[2 * MAX_SIDE]
    cdef const Opening* opening
    cdef i64 highest
    cdef int count, shift, tier, at
    if not search.subracks.are_listed:
        list_subracks(search)
    if exchanges_first:
        offer_exchanges(search, search.ranking.floor)
    if search.setup.added_cells:
        offer_added_words(search, position, lines)
    count = list_openings(search, position, lines)
    search.steps.left -= count
    shift = _deal(search.openings, count, tiers, &highest)
    if not by_lookup:
        memset(walked, 0, sizeof(walked))
    for tier in range(TIERS if count else 0):
        if order_of(highest - (<i64> tier << shift), 0) < search.ranking.floor:
            break
        at = tiers[tier]
        while at >= 0 and may_go_on(search.steps):
            opening = search.openings + at
            at = opening.next_in_tier
            if _highest_order(opening) < search.ranking.floor:
                continue
            if by_lookup:
                look_up(search, opening)
            else:
                _walk_once(search, opening, &walked[opening.line.number])
    if not exchanges_first:
        offer_exchanges(search, search.ranking.floor)


cdef inline i64 _highest_order(const Opening* opening) noexcept:
    return order_of(opening.ceiling, place_in(opening.line, opening.first, opening.last))


cdef inline void _walk_once(Search* search, const Opening* opening, u64* walked) noexcept:
    cdef int anchor = lowest_bit(opening.line.anchors & ~bits_below(opening.first))
    if not walked[0] & bit(anchor):
        walked[0] |= bit(anchor)
        walk_anchor(search, opening.line, anchor)


cdef int _deal(Opening* openings, int count, i32* tiers, i64* top) noexcept:
    """Tier n has the ceilings from `top` less n << shift downwards. Returns the shift."""
    cdef i64 highest = INT64_MIN // 4, lowest = INT64_MAX // 4
    cdef int at, tier, shift
    for tier in range(TIERS):
        tiers[tier] = -1
    for at in range(count):
        highest, lowest = max(highest, openings[at].ceiling), min(lowest, openings[at].ceiling)
    shift = highest_bit(2 * (max(highest - lowest, 0) // TIERS) + 1)
    for at in range(count):
        tier = (highest - openings[at].ceiling) >> shift
        openings[at].next_in_tier, tiers[tier] = tiers[tier], at
    top[0] = highest
    return shift
