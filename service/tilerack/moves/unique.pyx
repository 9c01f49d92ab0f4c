"""Fills a ranking with only the best move for each main word.

A better move for a word takes the place of the one that is kept. The floor is thus that of the
worst *word* kept, and the search's bounds hold as they are.
"""

from libc.string cimport memset

from tilerack.bits cimport allocate, bit, bits_below, u8, writable
from tilerack.game.constants cimport MAX_SIDE
from tilerack.lexicon.pairing cimport number_in
from tilerack.moves.move cimport PLACE_BITS, Place, is_better, place_of

cdef enum:
    STEPS_PER_WORD = 4

cdef Laid BLANK_BITS = ~(<Laid> 0) // 255  # The lowest of each byte.


cdef bytearray start_unique(
    Unique* unique, const Setup* setup, Steps* steps, u32 word_count, Py_ssize_t keep
):
    """Returns the memory that it works in, for the caller to hold."""
    cdef Py_ssize_t sets = word_count // 64 + 1
    memory = allocate(2 * sets * sizeof(u64) + (word_count + 1 + keep) * sizeof(u32))
    unique.setup, unique.steps, unique.no_word, unique.last_letters = setup, steps, word_count, 0
    unique.seen = <u64*> writable(memory)
    unique.kept = unique.seen + sets
    unique.indexes = <u32*> (unique.kept + sets)
    unique.words = unique.indexes + word_count + 1
    memset(unique.seen, 0, 2 * sets * sizeof(u64))
    return memory


cdef void offer_unique(
    Unique* unique, Ranking* ranking, const Line* line, const Move* move
) noexcept:
    """In place of `offer`. An exchange has no `line` and no word, so it displaces no other."""
    cdef u32 word = unique.no_word
    if move.order < ranking.floor and not unique.counts_all:
        return
    if line:
        word = _main_word(unique, line, move)
    # With no branch on the word, the search goes on while its number comes from memory.
    ranking.offered += not _has(unique.seen, word)
    unique.seen[word // 64] |= <u64> (line != NULL) << word % 64
    if move.order >= ranking.floor:
        _admit(unique, ranking, move, word)


cdef void _admit(Unique* unique, Ranking* ranking, const Move* move, u32 word) noexcept:
    cdef bint is_kept = word != unique.no_word and _has(unique.kept, word)
    # A word that is not kept has to beat the worst that is.
    cdef Py_ssize_t at = unique.indexes[word] if is_kept else 0
    if not is_kept and ranking.size < ranking.keep:
        _put(unique, ranking, ranking.size, move, word)
        ranking.size += 1
        if ranking.size < ranking.keep:
            return
        for at in range(ranking.size // 2 - 1, -1, -1):
            _sink(unique, ranking, at, ranking.moves[at], unique.words[at])
    elif not is_better(move, ranking.moves + at):
        return
    elif ranking.size < ranking.keep:
        ranking.moves[at] = move[0]
        return
    else:
        unique.kept[unique.words[at] // 64] &= ~bit(unique.words[at] % 64)
        _sink(unique, ranking, at, move[0], word)
    ranking.floor = ranking.moves[0].order


cdef inline bint _has(const u64* words, u32 word) noexcept:
    return words[word // 64] >> word % 64 & 1


cdef inline u32 _main_word(Unique* unique, const Line* line, const Move* play) noexcept:
    cdef Laid laid = play.laid & ~BLANK_BITS
    cdef u32 code = play.order & bits_below(PLACE_BITS)
    if laid == unique.last_letters and code == unique.last_place:
        return unique.last_word
    unique.last_letters, unique.last_place = laid, code
    cdef Place place = place_of(play, unique.setup)
    cdef u8 word[MAX_SIDE]
    cdef int at, length = place.last - place.first + 1
    for at in range(length - 1, -1, -1):
        word[at] = line.squares[place.first + at].letter
        if not word[at]:
            word[at], laid = <u8> laid >> 1, laid >> 8
    unique.steps.left -= STEPS_PER_WORD
    unique.last_word = number_in(unique.setup, word, length)
    return unique.last_word


cdef void _sink(Unique* unique, Ranking* ranking, Py_ssize_t at, Move move, u32 word) noexcept:
    """As in `ranking`, but each word's index follows its move."""
    cdef Move* heap = ranking.moves
    cdef Py_ssize_t worse = 2 * at + 1
    while worse < ranking.size:
        worse += worse + 1 < ranking.size and is_better(heap + worse, heap + worse + 1)
        if not is_better(&move, heap + worse):
            break
        _put(unique, ranking, at, heap + worse, unique.words[worse])
        at, worse = worse, 2 * worse + 1
    _put(unique, ranking, at, &move, word)


cdef inline void _put(
    Unique* unique, Ranking* ranking, Py_ssize_t at, const Move* move, u32 word
) noexcept:
    ranking.moves[at], unique.words[at], unique.indexes[word] = move[0], word, at
    unique.kept[word // 64] |= bit(word % 64)
