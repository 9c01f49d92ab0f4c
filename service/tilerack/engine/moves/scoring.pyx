"""From a word in a slot to scored moves.

Words are found with no regard to which of their letters are blanks. That is settled here, once a
word is known to exist, which spares the searches most of the cost of a blank.
"""

from tilerack.bits cimport count_bits, lowest_bit, u64
from tilerack.engine.moves.ranking cimport EXCHANGE, Laid, offer, order_of
from tilerack.engine.moves.state cimport Rack, first_tile, is_hand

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
    cdef i64 through = 0, cross_words = 0, word_times = 1, cross_times
    cdef int square, at, count = 0
    for square in range(first, last + 1):
        if line.filled & bit(square):
            through += line.points[square]
        else:
            word_times *= line.word_times[square]
            slot.squares[count] = square
            count += 1
    for at in range(count):
        square = slot.squares[at]
        cross_times = line.word_times[square] * (line.crossed >> square & 1)
        cross_words += cross_times * line.points[square]
        slot.weights[at] = line.letter_times[square] * (word_times + cross_times)
    slot.place = place_in(line, first, last)
    slot.base = through * word_times + cross_words + search.setup.bingo[count]
    slot.word_times = word_times
    slot.count = count if count and is_wanted(line, first, last, count, slot.squares[0]) else 0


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
    if spare_blanks == 0 and not lacking & rack.letters:
        _offer_play(search, slot, laid, score, hand ^ left)
    elif spare_blanks >= 0:
        laying = Laying(search, slot, letters, hand, lacking)
        _lay_from(&laying, 0, hand, spare_blanks, 0, slot.base)


cdef void _lay_from(
    const Laying* laying, int start, u32 left, int spare, Laid laid, i64 score
) noexcept:
    """Go on with real tiles, and branch wherever a blank might do instead."""
    cdef Search* search = laying.search
    cdef const Slot* slot = laying.slot
    cdef u32 tile, blank
    cdef int at, letter
    cdef bint is_needed
    search.steps_left -= 1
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
        if blank and (spare or is_needed) and search.steps_left >= 0:
            _lay_from(laying, at + 1, left ^ blank, spare - (not is_needed), laid | 1, score)
        left ^= tile
        score += slot.weights[at] * search.setup.values[letter]
    _offer_play(search, slot, laid, score, laying.hand ^ left)


cdef inline void _offer_play(
    Search* search, const Slot* slot, Laid laid, i64 score, u32 hand
) noexcept:
    cdef i64 rank = score * search.scale + search.leave_worth[hand] if search.leave_worth else score
    search.steps_left -= STEPS_PER_MOVE
    if score <= search.max_score:
        offer(&search.ranking, laid, order_of(rank, slot.place), score, hand)


cdef void offer_exchanges(Search* search, int most) noexcept:
    """Every exchange of up to so many tiles."""
    cdef u32 hand, left
    cdef Laid laid
    cdef i64 order
    for hand in range(1, search.rack.whole + 1):
        order = order_of(search.leave_worth[hand], EXCHANGE | count_bits(hand) - 1)
        if count_bits(hand) <= most and is_hand(&search.rack, hand):
            left, laid = hand, 0
            while left:
                laid = laid << 8 | search.rack.tiles[lowest_bit(left)]
                left &= left - 1
            offer(&search.ranking, laid, order, 0, hand)
    search.steps_left -= search.rack.whole
