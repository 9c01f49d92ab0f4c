"""Finds the words that meet some conditions, in one walk of the forward graph.

Each node is visited at most once for each path to it, whatever the pattern, and a branch is left as
soon as it lacks a letter or a length that the conditions need. A match is only counted, and kept as
a number if it may make the page.
"""

from libc.stdlib cimport qsort
from libc.string cimport memcpy, memset

from tilerack.bits cimport (
    address, allocate, bit, bits_below, count_bits, highest_bit, lowest_bit, scramble, writable
)
from tilerack.game.constants cimport BLANK, LETTER, MAX_SIDE, MAX_WORD
from tilerack.lexicon.graph cimport Graph, child, edge_cell, ends_word, mask_at
from tilerack.lexicon.pairing cimport is_left_out
from tilerack.lexicon.shelves cimport Shelf, shelf_of
from tilerack.work.meter cimport may_go_on

cdef enum:
    PLENTY = 255
    SPELT_AT_ONCE = 1024
    STEPS_TO_SPELL = 12

cdef struct Path:  # What the letters so far have left.
    u64 state
    u64 allowed  # Letters that are below their `at_most`.
    u64 supplied  # Letters that there is still a tile for.
    u64 missing  # Letters that are below their `at_least`.
    u64 letters
    int blanks
    u32 score

_SORTS = {
    "alpha": BY_ALPHA,
    "length": BY_LENGTH,
    "score": BY_SCORE,
    "rating": BY_RATING,
    "combinations": BY_COMBINATIONS,
    "random": BY_CHANCE,
}


def find_words(
    Pairing pairing not None, conditions, str sort not None, i64 keep, budget, u64 seed=0
):
    """The first `keep` matches. `sort` is a name, with `-` before it for the reverse."""
    cdef Words words = Words(pairing, keep)
    cdef Query* query = &words.query
    cdef Path path = Path(1, pairing.setup.playable, ~0ULL, 0, 0, 0, 0)
    words.meter = <Meter?> budget
    query.steps = &words.meter.count
    query.sort, query.is_reversed = _SORTS[sort.removeprefix("-")], sort.startswith("-")
    query.seed = seed
    if query.sort == BY_COMBINATIONS:
        words.combinations = Combinations(pairing)
        query.combinations = <void*> words.combinations
    query.lengths = _lengths(conditions.shortest, conditions.longest)
    _set_kinds(query, conditions, pairing.lexicon)
    on_board = conditions.pattern.letters if conditions.on_board else b""
    _set_letters(query, &path, conditions.letters, on_board, conditions.repeat, &pairing.setup)
    _set_counts(query, &path, conditions.at_least, conditions.at_most, &pairing.setup)
    _set_pattern(query, conditions.pattern, conditions.places, pairing)
    _set_shape(query, conditions.shape)
    cdef int longest = highest_bit(query.lengths | 1)
    cdef Graph graph = pairing.graph
    cdef bint has_shelf = query.lengths == bit(longest) and longest <= MAX_SIDE
    if has_shelf and graph.added is None and conditions.take_any_letters():
        _read_shelf(query, shelf_of(pairing.lexicon, longest), path.allowed)
    else:
        _walk_graph(query, graph, 0, &path)
    if graph.added is not None:
        _walk_graph(query, graph.added, graph.word_count, &path)
    _trim(query)
    budget.spend(0)
    return words


cdef class Words:
    def __cinit__(self, Pairing pairing not None, i64 keep):
        cdef Query* query = &self.query
        self.pairing = pairing
        query.setup, query.graph = &pairing.setup, <void*> pairing.graph
        query.values, query.rating_ranks = pairing.setup.values, pairing.setup.rating_ranks
        query.keep = max(min(keep, pairing.graph.number_count()), 1)
        query.capacity, query.cutoff = 2 * query.keep + 64, Match(~0ULL, 0, 0)
        self.match_memory = allocate(query.capacity * sizeof(Match))
        query.matches = <Match*> writable(self.match_memory)

    @property
    def total(self):
        return self.query.total

    def spellings(self):
        """The words that were kept, in order, in the lexicon's letters."""
        cdef u8 word[MAX_WORD]
        cdef list words = []
        cdef i64 at
        for at in range(self.query.size):
            words.append(word[: self.pairing.graph.spell(self.query.matches[at].number, word)])
            if at % SPELT_AT_ONCE == SPELT_AT_ONCE - 1:
                self.meter.elapse(SPELT_AT_ONCE * STEPS_TO_SPELL)
        return words

    def tiles(self):
        """The same in the ruleset's tiles, end to end."""
        cdef bytearray memory = allocate(self.query.size * highest_bit(self.query.lengths | 1))
        cdef u8* out = <u8*> writable(memory)
        cdef i64 at, size = 0
        for at in range(self.query.size):
            size += self.pairing.graph.spell(self.query.matches[at].number, out + size)
        return self.pairing.to_tiles(out[:size])


cdef u64 _lengths(int shortest, int longest) noexcept:
    shortest, longest = max(shortest, 1), min(longest, MAX_WORD)
    return (~0ULL >> MAX_WORD - longest) & ~bits_below(shortest) if shortest <= longest else 0


cdef int _set_kinds(Query* query, conditions, lexicon) except -1:
    query.distinct = min(conditions.distinct, PLENTY)
    query.lengths &= _lengths(query.distinct, MAX_WORD)
    query.highest_rank = ~0U
    if conditions.ratings:
        ranks = lexicon.ranks_between(*conditions.ratings)
        query.lowest_rank, query.highest_rank = ranks.start, ranks.stop - 1
    if not conditions.inflected:
        query.bases = <const u32*> address(lexicon.sections["base_numbers"])
    return 0


cdef int _set_letters(
    Query* query, Path* path, bytes tiles, bytes on_board, bint repeat, const Setup* setup
) except -1:
    """Every match has the letters `on_board`, so they can simply join the supply."""
    cdef u8 tile, letter
    memset(query.supply, PLENTY if tiles is None else 0, sizeof(query.supply))
    if tiles is None:
        return 0
    path.supplied = 0
    for tile in tiles:
        letter = setup.letter_of[tile & LETTER]
        path.blanks += tile == BLANK
        path.supplied |= bit(letter)
        query.given_letters |= <u64> (tile != BLANK) << letter
        query.supply[letter] = PLENTY if repeat else min(query.supply[letter] + 1, PLENTY)
    for tile in on_board:
        letter = setup.letter_of[tile & LETTER]
        path.supplied |= bit(letter)
        query.supply[letter] = min(query.supply[letter] + 1, PLENTY)
    # A play takes at least one tile.
    query.lengths &= _lengths(len(on_board) + 1, MAX_WORD if repeat else len(on_board) + len(tiles))
    return 0


cdef int _set_counts(
    Query* query, Path* path, dict at_least, dict at_most, const Setup* setup
) except -1:
    cdef int tile, copies, letter
    memset(query.at_most, PLENTY, sizeof(query.at_most))
    for tile, copies in at_least.items():
        letter = setup.letter_of[tile & LETTER]
        query.at_least[letter] = min(copies, PLENTY)
        path.missing |= bit(letter)  # No word has letter 0, so then nothing matches, rightly.
    query.lengths &= _lengths(min(sum(at_least.values()), PLENTY), MAX_WORD)
    for tile, copies in at_most.items():
        letter = setup.letter_of[tile & LETTER]
        query.at_most[letter] = min(copies, PLENTY)
        if not copies:
            path.allowed &= ~bit(letter)
    return 0


cdef int _set_pattern(Query* query, pattern, list places, Pairing pairing) except -1:
    cdef int size = len(pattern.places), at
    cdef u64 letters
    if size > MAX_WORD or len(places) > MAX_WORD:
        raise ValueError("longer than any word")
    query.pattern_size, query.runs = size, pattern.runs
    query.lengths &= _lengths(size, MAX_WORD if query.runs else size)
    memset(query.places, 0xFF, sizeof(query.places))
    for at in range(len(places)):
        query.places[at] = pairing.letters_of(places[at])
    for at in range(size - 1, -1, -1):
        query.next_letters[at] = letters = pairing.letters_of(pattern.places[at])
        query.still_needed[at] = query.still_needed[at + 1] | letters * (count_bits(letters) == 1)
        while letters:
            query.advances[lowest_bit(letters)] |= bit(at)
            letters &= letters - 1
    return 0


cdef int _set_shape(Query* query, bytes shape) except -1:
    cdef int at
    if shape:
        query.lengths &= _lengths(len(shape), len(shape))
        query.has_shape = True
    for at in range(min(len(shape), MAX_WORD)):
        query.first_like[at] = min(shape[at], at)
    return 0


cdef int _read_shelf(Query* query, Shelf shelf, u64 playable) except -1:
    """With no letters to prune by, reading every word of the length beats the walk."""
    cdef const u8* word = shelf.words
    cdef const u32* number = shelf.numbers
    cdef int length = shelf.length, at
    cdef i64 row
    cdef Path path
    for row in range(shelf.count):
        query.steps.left -= 1
        if not may_go_on(query.steps):
            break
        if not _is_known_well_enough(query, number[row]):
            continue
        path.letters = path.score = 0
        for at in range(length):
            query.word[at] = word[row * length + at]
            query.used[query.word[at]] += 1
            path.letters |= bit(query.word[at])
            path.score += query.values[query.word[at]]
        if not path.letters & ~playable and _is_of_the_kind(query, number[row], path.letters):
            _match(query, number[row], length, &path)
        memset(query.used, 0, sizeof(query.used))
    return 0


cdef void _walk_graph(Query* query, Graph graph, u32 first_number, const Path* path) noexcept:
    query.cells, query.guides, query.node_lengths = graph.cells, graph.guides, graph.lengths
    _walk(query, graph.forward_root, 0, first_number, path)


cdef void _walk(Query* query, u32 node, int depth, u32 first_number, const Path* path) noexcept:
    """Try each letter from `node`, below which the first word has `first_number`."""
    cdef u64 mask = mask_at(query.cells, node), options = mask & path.allowed & query.places[depth]
    cdef u32 cell, edge, number
    cdef int letter
    cdef Path onward
    if not path.blanks:
        options &= path.supplied
    if query.distinct and count_bits(path.letters) == query.distinct:
        options &= path.letters
    if query.has_shape:
        letter = query.word[query.first_like[depth]]
        options &= bit(letter) if query.first_like[depth] < depth else ~path.letters
    if not path.state & query.runs:  # Then the pattern has had no choices, and has a single state.
        options &= query.next_letters[lowest_bit(path.state)]
    query.steps.left -= count_bits(options)
    if not may_go_on(query.steps):
        return
    while options:
        letter = lowest_bit(options)
        options &= options - 1
        cell = edge_cell(node, mask, letter)
        edge, number = query.cells[cell], first_number + query.guides[cell]
        query.used[letter] += 1
        query.word[depth] = letter
        _advance(query, &onward, path, letter)
        if ends_word(edge) & (query.lengths >> depth + 1) & (onward.state >> query.pattern_size):
            if not onward.missing and _is_of_the_kind(query, number, onward.letters):
                _match(query, number, depth + 1, &onward)
        if _is_worth_walking(query, child(edge), depth + 1, &onward):
            _walk(query, child(edge), depth + 1, number + ends_word(edge), &onward)
        query.used[letter] -= 1


cdef inline void _advance(const Query* query, Path* onward, const Path* path, int letter) noexcept:
    cdef int copies = query.used[letter]
    cdef bint takes_blank = copies > query.supply[letter]
    onward.state = (path.state & query.advances[letter]) << 1 | path.state & query.runs
    onward.allowed = path.allowed & ~(<u64> (copies >= query.at_most[letter]) << letter)
    onward.supplied = path.supplied & ~(<u64> (copies >= query.supply[letter]) << letter)
    onward.missing = path.missing & ~(<u64> (copies >= query.at_least[letter]) << letter)
    onward.letters = path.letters | bit(letter)
    onward.blanks = path.blanks - takes_blank
    onward.score = path.score + (0 if takes_blank else query.values[letter])


cdef inline bint _is_worth_walking(
    const Query* query, u32 node, int depth, const Path* path
) noexcept:
    # The state that has come furthest needs the least, so what it needs, every state needs.
    cdef int furthest = highest_bit(path.state | 1)
    cdef u64 lengths = query.lengths >> depth & ~bits_below(query.pattern_size - furthest)
    cdef u64 needed = path.missing | query.still_needed[furthest]
    return (
        (path.state != 0)
        & (needed & ~mask_at(query.guides, node) == 0)
        & (lengths & mask_at(query.node_lengths, node) != 0)
    )


cdef inline bint _is_of_the_kind(const Query* query, u32 number, u64 letters) noexcept:
    if query.distinct and count_bits(letters) != query.distinct:
        return False
    return _is_known_well_enough(query, number)


cdef inline bint _is_known_well_enough(const Query* query, u32 number) noexcept:
    if (query.bases and query.bases[number]) or is_left_out(query.setup, number):
        return False
    return not query.lowest_rank or (
        query.lowest_rank <= query.rating_ranks[number] <= query.highest_rank
    )


cdef inline void _match(Query* query, u32 number, int length, const Path* path) noexcept:
    cdef u32 order = 2 * number + 1
    if number >= query.setup.first_added:
        order = (<Graph> query.graph).order_of(number)
    cdef u64 key = <u64> order << 16 | number - min(number, query.setup.first_added)
    query.total += 1
    if query.sort == BY_LENGTH:
        key = length
    elif query.sort == BY_SCORE:
        key = path.score
    elif query.sort == BY_RATING:
        # Rank 0 is no rating, and wraps round to come last either way.
        key = query.rating_ranks[number] if query.rating_ranks else 0
        key = <u32> (key - (not query.is_reversed))
    elif query.sort != BY_ALPHA:
        key = _worked_out_key(query, length, path.letters)
    key = (~0ULL >> 1) - key if query.is_reversed else key
    if key < query.cutoff.key or (key == query.cutoff.key and order <= query.cutoff.order):
        query.matches[query.size] = Match(key, order, number)
        query.size += 1
        if query.size == query.capacity:
            _trim(query)


cdef u64 _worked_out_key(Query* query, int length, u64 letters) noexcept:
    cdef u64 key = query.seed
    cdef double ways
    cdef int at
    query.steps.left -= 1 + length // 4
    if query.sort == BY_COMBINATIONS:
        ways = (<Combinations> query.combinations).count(query.used, letters, query.steps)
        memcpy(&key, &ways, sizeof(key))  # The bits of positive doubles are in their order.
        return key
    for at in range(length):  # By spelling, so that a changed list keeps the others' order.
        key = scramble(key + query.word[at])
    return key >> 1


cdef void _trim(Query* query) noexcept:
    qsort(query.matches, query.size, sizeof(Match), _compare)
    query.steps.left -= 4 * query.size
    if query.size > query.keep:
        query.size, query.cutoff = query.keep, query.matches[query.keep - 1]


cdef int _compare(const void* one, const void* other) noexcept nogil:
    cdef const Match* a = <const Match*> one
    cdef const Match* b = <const Match*> other
    if a.key != b.key:
        return 1 if a.key > b.key else -1
    if a.order != b.order:
        return 1 if a.order > b.order else -1
    return (a.number > b.number) - (a.number < b.number)
