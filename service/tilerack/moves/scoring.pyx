"""From a word in a slot to scored moves.

Words are found with no regard to which of their letters are blanks. That is settled here, once a
word is known to exist, which spares the searches most of the cost of a blank.
"""

from tilerack.bits cimport bit, bits_below, count_bits, lowest_bit, u64
from tilerack.game.constants cimport MAX_SIDE
from tilerack.lexicon.pairing cimport Setup, Square, is_word_left_out
from tilerack.moves.move cimport EXCHANGE, Laid, Move, order_of, rank_of
from tilerack.moves.rack cimport Rack, first_tile, is_hand
from tilerack.moves.ranking cimport offer
from tilerack.moves.unique cimport offer_unique
from tilerack.work.meter cimport may_go_on

cdef enum:
    STEPS_PER_MOVE = 2

cdef struct Laying:
    Search* search
    const Slot* slot
    const u8* letters
    u32 hand
    u64 lacking  # Letters of which the word needs more than the hand has.


cdef void measure_slot(
    Slot* slot, const Search* search, const Line* line, int first, int last
) noexcept:
    """The slot must have no more empty squares than a rack has tiles."""
    cdef u64 empty = ~line.filled & bits_below(last + 1) & ~bits_below(first)
    cdef i64 through = line.squares[last + 1].run_points, cross_words = 0, word_times = 1
    cdef i64 cross_times
    cdef const Square* square
    cdef int at, count = count_bits(empty)
    for at in range(count):
        slot.squares[at] = lowest_bit(empty)
        square = &line.squares[lowest_bit(empty)]
        through, word_times = through + square.run_points, word_times * square.word_times
        empty &= empty - 1
    for at in range(count):
        square = &line.squares[slot.squares[at]]
        cross_times = square.word_times * (line.crossed >> slot.squares[at] & 1)
        cross_words += cross_times * square.cross_points
        slot.weights[at] = square.letter_times * (word_times + cross_times)
    slot.line, slot.first, slot.last = line, first, last
    slot.place = place_in(line, first, last)
    slot.base = through * word_times + cross_words + search.setup.bingo[count]
    slot.count = count
    if not _is_wanted(slot, line, first, last, search.must_cover[line.is_down]):
        slot.count = 0


cdef inline bint _is_wanted(
    const Slot* slot, const Line* line, int first, int last, int must_cover
) noexcept:
    if first == last or (must_cover and not first <= must_cover <= last):
        return False
    # One tile that makes words both ways is one move, and is called across.
    return not (slot.count == 1 and line.is_down and line.crossed & bit(slot.squares[0]))


cdef void offer_word(Search* search, const Slot* slot, const u8* letters, u32 hand) noexcept:
    """Offer every way that the hand can lay a word, given by square less 1. There may be none."""
    cdef const Rack* rack = &search.rack
    cdef u32 left = hand, tiles
    cdef u64 lacking = 0, is_blank
    cdef i64 score = slot.base
    cdef Laid laid = 0
    cdef int at, letter, spare_blanks = count_bits(hand & rack.blanks)
    cdef Laying laying
    # First the plainest way: a real tile wherever there is one.
    for at in range(slot.count):
        letter = letters[slot.squares[at] - 1]
        tiles = rack.holding[letter] & left
        is_blank = tiles == 0
        left ^= first_tile(tiles | rack.blanks & left)
        score += slot.weights[at] * search.setup.values[letter] * (tiles != 0)
        laid = laid << 8 | letter << 1 | is_blank
        lacking |= is_blank << letter
        spare_blanks -= is_blank
    if spare_blanks < 0:
        return
    if search.setup.leaves_some_out and _is_left_out(search.setup, slot, letters):
        return
    if spare_blanks == 0 and not lacking & rack.letters:
        _offer_play(search, slot, laid, score, hand ^ left)
    else:
        laying = Laying(search, slot, letters, hand, lacking)
        _lay_from(&laying, 0, hand, spare_blanks, 0, slot.base)


cdef bint _is_left_out(const Setup* setup, const Slot* slot, const u8* letters) noexcept:
    """Of the main word. `position` has seen to the cross-words."""
    cdef u8 word[MAX_SIDE]
    cdef int square
    for square in range(slot.first, slot.last + 1):
        word[square - slot.first] = slot.line.squares[square].letter or letters[square - 1]
    return is_word_left_out(setup, word, slot.last - slot.first + 1)


cdef void _lay_from(
    const Laying* laying, int start, u32 left, int spare, Laid laid, i64 score
) noexcept:
    """Go on with real tiles, and branch wherever a blank might do instead."""
    cdef Search* search = laying.search
    cdef const Slot* slot = laying.slot
    cdef u32 tile, blank
    cdef int at, letter
    cdef bint is_needed
    search.steps.left -= 1
    for at in range(start, slot.count):
        letter = laying.letters[slot.squares[at] - 1]
        tile = first_tile(search.rack.holding[letter] & left)
        blank = first_tile(search.rack.blanks & left)
        laid = laid << 8 | letter << 1
        if not tile:
            if not blank:
                return
            left, laid = left ^ blank, laid | 1
            continue
        is_needed = laying.lacking & bit(letter) != 0
        if blank and (spare or is_needed) and may_go_on(search.steps):
            _lay_from(laying, at + 1, left ^ blank, spare - (not is_needed), laid | 1, score)
        left ^= tile
        score += slot.weights[at] * search.setup.values[letter]
    _offer_play(search, slot, laid, score, laying.hand ^ left)


cdef inline void _offer_play(
    Search* search, const Slot* slot, Laid laid, i64 score, u32 hand
) noexcept:
    cdef i64 rank = score * search.scale + search.leave_worth[hand] if search.leave_worth else score
    search.steps.left -= STEPS_PER_MOVE
    if score <= search.max_score:
        _offer(search, slot.line, laid, order_of(rank, slot.place), score, hand)


cdef inline void _offer(
    Search* search, const Line* line, Laid laid, i64 order, i64 score, u32 hand
) noexcept:
    cdef Move move
    if search.unique:
        move.laid, move.order, move.score, move.hand = laid, order, score, hand
        offer_unique(search.unique, &search.ranking, line, &move)
    else:
        offer(&search.ranking, laid, order, score, hand)


cdef void offer_exchanges(Search* search, i64 floor) noexcept:
    """Those that are allowed, less any that are plainly below `floor`."""
    cdef u32 hand, left
    cdef Laid laid
    cdef i64 order
    if not search.most_exchanged:
        return
    for hand in range(1, search.rack.whole + 1):
        if search.leave_worth[hand] < rank_of(floor) or count_bits(hand) > search.most_exchanged:
            continue
        if is_hand(&search.rack, hand):
            left, laid = hand, 0
            while left:
                laid = laid << 8 | search.rack.tiles[lowest_bit(left)]
                left &= left - 1
            order = order_of(search.leave_worth[hand], EXCHANGE | count_bits(hand) - 1)
            _offer(search, NULL, laid, order, 0, hand)
    search.steps.left -= search.rack.whole
