"""Fills one slot, by asking the anagram index what each subrack makes with the tiles in it.

Nothing here rests on luck with hashes. A word that a key turns up is checked against the squares,
and then by `scoring` against the hand. Nor is it found twice, since no two choices of letters for
the blanks have the same key; a test tries them all.
"""

from libc.string cimport memset

from tilerack.bits cimport LETTER_SLOTS, bits_below, i64, lowest_bit, prefetch, u8, u32, u64
from tilerack.game.constants cimport MAX_RACK, MAX_SIDE
from tilerack.lexicon.anagram_index cimport Anagrams, Filter, bucket_of, filter_for, may_have
from tilerack.lexicon.pairing cimport Line, Square
from tilerack.moves.move cimport order_of, rank_of
from tilerack.moves.scoring cimport Slot, measure_slot, offer_word
from tilerack.moves.state cimport MEMO_WORDS, MEMOS, Memo, Memos, Subrack
from tilerack.moves.subracks cimport may_spell
from tilerack.work.meter cimport may_go_on

cdef enum:
    MOST_OF_A_SIZE = 126  # Hands of 4 from MAX_LOOKUP_RACK tiles.
    STEPS_PER_SLOT = 8

cdef struct Lookup:
    Search* search
    const Anagrams* anagrams
    const Line* line
    int first, length
    Slot slot


cdef void look_up(Search* search, const Opening* opening) noexcept:
    """Three sieves, the cheapest first. None branches on what it finds, a coin toss."""
    cdef const Anagrams* anagrams = search.setup.anagrams
    cdef const Subrack* chosen[MOST_OF_A_SIZE + 1]
    cdef Lookup lookup
    cdef int at, count = _keep_dear(chosen, search, opening)
    search.steps.left -= STEPS_PER_SLOT
    count = _keep_likely(chosen, count, opening.through, anagrams)
    if not count:
        return
    for at in range(count):
        prefetch(bucket_of(anagrams, chosen[at].key + opening.through))
    lookup.search, lookup.anagrams, lookup.line = search, anagrams, opening.line
    lookup.first, lookup.length = opening.first, opening.last - opening.first + 1
    measure_slot(&lookup.slot, search, opening.line, opening.first, opening.last)
    count = _keep_fitting(chosen, count if lookup.slot.count else 0, &lookup)
    for at in range(count):
        _prefetch_words(anagrams, chosen[at].key + opening.through)
    for at in range(count):
        _try_subrack(&lookup, chosen[at], chosen[at].key + opening.through)


cdef inline int _keep_dear(
    const Subrack** chosen, const Search* search, const Opening* opening
) noexcept:
    cdef const Subrack* subrack = search.subracks.items + search.subracks.starts[opening.count]
    cdef const Subrack* end = search.subracks.items + search.subracks.starts[opening.count + 1]
    cdef i64 needed = rank_of(search.ranking.floor) - opening.added, extra = opening.word_times - 1
    cdef int kept = 0
    while subrack < end:
        chosen[kept] = subrack
        kept += subrack.rank + extra * subrack.face >= needed
        subrack += 1
    return kept


cdef inline int _keep_likely(
    const Subrack** chosen, int count, u64 through, const Anagrams* anagrams
) noexcept:
    cdef const Subrack* subrack
    cdef int at, kept = 0
    for at in range(count):
        chosen[kept] = subrack = chosen[at]
        kept += may_spell(subrack, through, anagrams)
    return kept


cdef inline int _keep_fitting(const Subrack** chosen, int count, const Lookup* lookup) noexcept:
    cdef const Search* search = lookup.search
    cdef const Subrack* subrack
    cdef i64 weights[MAX_RACK + 1]
    cdef int at, kept = 0
    _sort_weights(weights, &lookup.slot)
    for at in range(count):
        chosen[kept] = subrack = chosen[at]
        kept += _may_fit(subrack, &lookup.slot, lookup.line) & (
            _ceiling(search, subrack, &lookup.slot, weights) >= search.ranking.floor
        )
    return kept


cdef void _try_subrack(const Lookup* lookup, const Subrack* subrack, u64 key) noexcept:
    """Blanks are dear to spell out, and many slots ask the same, so the words are kept."""
    cdef Search* search = lookup.search
    cdef Memos* memos = search.memos
    cdef Memo* memo = &memos.entries[(key + subrack.blanks) % MEMOS]
    cdef u32 at, start
    if not subrack.blanks:
        _read_bucket(lookup, subrack, key)
    elif memo.key == key + subrack.blanks:
        search.steps.left -= (memo.stop - memo.start) // 2
        for at in range(memo.start, memo.stop):
            _try_word(lookup, subrack, lookup.anagrams.words + memos.words[at])
    else:
        if memos.word_count > MEMO_WORDS // 2:
            memset(memos.entries, 0, sizeof(memos.entries))
            memos.word_count = 0
        start = memos.word_count
        _spell_blanks(lookup, subrack, key, subrack.blanks, search.setup.playable)
        if memos.word_count < MEMO_WORDS and search.steps.left >= 0:
            memo[0] = Memo(key + subrack.blanks, start, memos.word_count)


cdef void _spell_blanks(
    const Lookup* lookup, const Subrack* subrack, u64 key, int blanks, u64 letters
) noexcept:
    """Give the next blank each of `letters`. Later blanks never take an earlier letter."""
    cdef const Anagrams* anagrams = lookup.anagrams
    cdef const u64* letter_keys = &anagrams.letter_keys[0]
    cdef const Filter* filter = filter_for(anagrams, blanks - 1)
    cdef u8 likely[LETTER_SLOTS]
    cdef u64 untried = letters, longer
    cdef int at, count = 0
    lookup.search.steps.left -= 4
    while untried:
        likely[count] = lowest_bit(untried)
        count += (blanks > 2) | may_have(filter, key + letter_keys[lowest_bit(untried)])
        untried &= untried - 1
    for at in range(count if blanks == 1 else 0):
        _prefetch_words(anagrams, key + letter_keys[likely[at]])
    for at in range(count if may_go_on(lookup.search.steps) else 0):
        longer = key + letter_keys[likely[at]]
        if blanks == 1:
            _read_bucket(lookup, subrack, longer)
        else:
            _spell_blanks(lookup, subrack, longer, blanks - 1, letters & ~bits_below(likely[at]))


cdef void _read_bucket(const Lookup* lookup, const Subrack* subrack, u64 key) noexcept:
    """With no blank, a stranger in the bucket fails on the hand, and its key need not be summed."""
    cdef const u32* bucket = bucket_of(lookup.anagrams, key)
    cdef const u8* words = lookup.anagrams.words
    cdef Memos* memos = lookup.search.memos
    cdef u32 start = bucket[0]
    while start < bucket[1]:
        lookup.search.steps.left -= 1
        if not subrack.blanks:
            _try_word(lookup, subrack, words + start)
        elif words[start] == lookup.length and _key_of(words + start, lookup.anagrams) == key:
            _try_word(lookup, subrack, words + start)
            if memos.word_count < MEMO_WORDS:
                memos.words[memos.word_count] = start
                memos.word_count += 1
        start += 1 + words[start]


cdef inline u64 _key_of(const u8* word, const Anagrams* anagrams) noexcept:
    cdef u64 key = 0
    cdef int at
    for at in range(word[0]):
        key += anagrams.letter_keys[word[1 + at]]
    return key


cdef inline void _try_word(const Lookup* lookup, const Subrack* subrack, const u8* word) noexcept:
    cdef const Square* squares = &lookup.line.squares[lookup.first]
    cdef u8 letters[MAX_SIDE]
    cdef int at, letter
    cdef bint fits = True
    if word[0] != lookup.length:
        return
    for at in range(lookup.length):
        letters[lookup.first - 1 + at] = letter = word[1 + at]
        fits &= (squares[at].fits >> letter & 1) | (squares[at].letter == letter)
    if fits:
        offer_word(lookup.search, &lookup.slot, letters, subrack.hand)


cdef inline void _prefetch_words(const Anagrams* anagrams, u64 key) noexcept:
    prefetch(anagrams.words + bucket_of(anagrams, key)[0])


cdef inline bint _may_fit(const Subrack* subrack, const Slot* slot, const Line* line) noexcept:
    cdef int at, unfilled = 0
    for at in range(slot.count):
        unfilled += not line.squares[slot.squares[at]].fits & subrack.letters
    return unfilled <= subrack.blanks


cdef inline void _sort_weights(i64* weights, const Slot* slot) noexcept:
    """The heaviest first, with no branch on a weight."""
    cdef int at, to
    cdef i64 weight
    weights[slot.count] = 0  # `_ceiling` reads one too many.
    for at in range(slot.count):
        weight = slot.weights[at]
        for to in range(at):
            weights[to], weight = max(weights[to], weight), min(weights[to], weight)
        weights[at] = weight


cdef inline i64 _ceiling(
    const Search* search, const Subrack* subrack, const Slot* slot, const i64* weights
) noexcept:
    """The order of a play with the dearest tile on the heaviest square, and so on down."""
    cdef i64 score = slot.base
    cdef int at, position, is_played, placed = 0
    for at in range(search.rack.size):
        position = search.rack.by_value[at]
        is_played = subrack.hand >> position & 1
        score += is_played * weights[placed] * search.setup.tile_values[search.rack.tiles[position]]
        placed += is_played
    return order_of(score * search.scale + subrack.rank - subrack.face, slot.place)
