"""Writes moves as JSON, in the shape of `Move` in openapi.yaml."""

from libc.string cimport memcmp

from tilerack.bits cimport bit, count_bits, i64, lowest_bit, u8, u32, u64
from tilerack.formats.json_text cimport (
    NAME_BYTES, JsonList, Name, close_list, put, put_name, put_number, put_offensive, put_square
)
from tilerack.game.constants cimport BLANK, LETTER, MAX_RACK, MAX_SIDE
from tilerack.lexicon.pairing cimport (
    LINE_SLOTS, Line, Setup, Square, crossing_number, is_offensive, letters_around
)
from tilerack.moves.leaves cimport SCALE
from tilerack.moves.move cimport Laid, Move, Place, is_play, last_tile, place_of, rank_of
from tilerack.moves.position cimport Position
from tilerack.moves.search cimport Moves
from tilerack.moves.state cimport Search

cdef enum:
    # Each tile may bring a cross-word as long as the board, and the main word is written thrice.
    MOST_BYTES = (MAX_RACK + 4) * (MAX_SIDE * (NAME_BYTES + 2) + 256)

cdef struct Play:
    const Line* line
    int row, col, first, last
    bint is_offensive
    u8 tiles[LINE_SLOTS]  # By square, old and new.


def write_moves(
    Moves moves not None, i64 offset, budget, bint is_brief=False, bint is_french=False
):
    cdef const Search* search = &moves.workspace.search
    cdef JsonList text = JsonList(budget)
    cdef const Move* move
    cdef char* out
    cdef i64 at
    for at in range(max(offset, 0), search.ranking.size):
        out, move = text.next_item(MOST_BYTES), moves.at(at)
        if is_brief:
            out = _put_brief(out, search, &moves.position, move, is_french)
        else:
            out = _put_move(out, search, &moves.position, move, is_french)
        text.cursor = _put_leave(out, search, move)
    return text.finish()


cdef char* _put_move(
    char* out, const Search* search, const Position* position, const Move* move, bint is_french
) noexcept:
    if not is_play(move):
        out = _put_hand(put(out, b'{"type":"exchange","exchanged":"'), search, move.hand)
        out = _put_hand(put(out, b'","notation":"-'), search, move.hand)
        return put(out, b'","score":0')
    return _put_play(out, position, move, is_french)


cdef char* _put_brief(
    char* out, const Search* search, const Position* position, const Move* move, bint is_french
) noexcept:
    cdef Play play
    play.is_offensive = False
    out = put(out, b'{"notation":"')
    if is_play(move):
        _unpack(&play, position, move)
        out = _put_notation(out, &play, position.setup, is_french)
    else:
        out = _put_hand(put(out, b"-"), search, move.hand)
    return put_offensive(put_number(put(out, b'","score":'), move.score), play.is_offensive)


cdef char* _put_leave(char* out, const Search* search, const Move* move) noexcept:
    """And the equity, which end every move."""
    out = put(_put_hand(put(out, b',"leave":"'), search, ~move.hand), b'"')
    if search.leave_worth:
        out = _put_thousandths(put(out, b',"equity":'), rank_of(move.order))
    return put(out, b"}")


cdef char* _put_play(
    char* out, const Position* position, const Move* move, bint is_french
) noexcept:
    cdef const Setup* setup = position.setup
    cdef i64 bonus = setup.bingo[count_bits(move.hand)]
    cdef Play play
    _unpack(&play, position, move)
    out = _put_word(put(out, b'{"type":"play","word":"'), &play, setup)
    out = _put_notation(put(out, b'","notation":"'), &play, setup, is_french)
    out = put_square(put(out, b'",'), play.row, play.col)
    if play.line.is_down:
        out = put(out, b',"direction":"down","score":')
    else:
        out = put(out, b',"direction":"across","score":')
    out = put_number(out, move.score)
    out = put(out, b',"bingo":true') if bonus else put(out, b',"bingo":false')
    out = _put_new_tiles(put(out, b',"tiles":['), &play, setup)
    out = _put_words(put(out, b',"words":['), &play, position, move.score - bonus)
    return put_offensive(out, play.is_offensive)


cdef void _unpack(Play* play, const Position* position, const Move* move) noexcept:
    cdef Place place = place_of(move, position.setup)
    cdef const Line* line = position.lines[place.line]
    cdef Laid laid = move.laid
    cdef int square
    play.line, play.first, play.last = line, place.first, place.last
    play.row = place.first - 1 if line.is_down else line.index
    play.col = line.index if line.is_down else place.first - 1
    for square in range(play.last, play.first - 1, -1):
        play.tiles[square] = line.squares[square].tile
        if not play.tiles[square]:
            play.tiles[square] = last_tile(laid, position.setup)
            laid >>= 8
    play.is_offensive = position.setup.offensive and _makes_offensive_word(play, position)


cdef bint _makes_offensive_word(const Play* play, const Position* position) noexcept:
    cdef u8 word[MAX_SIDE]
    cdef int square
    for square in range(play.first, play.last + 1):
        if play.line.crossed & bit(square):
            if is_offensive(position.setup, word, _cross_word(word, play, position, square)):
                return True
    return is_offensive(position.setup, word, _main_word(word, play, position.setup))


cdef int _main_word(u8* word, const Play* play, const Setup* setup) noexcept:
    """Returns its length, as the next does."""
    cdef int square
    for square in range(play.first, play.last + 1):
        word[square - play.first] = setup.letter_of[play.tiles[square]]
    return play.last - play.first + 1


cdef int _cross_word(u8* word, const Play* play, const Position* position, int square) noexcept:
    cdef const Line* crossing = position.lines[crossing_number(play.line, square)]
    cdef int gap
    cdef int length = letters_around(crossing, play.line.index + 1, word, &gap)
    word[gap] = position.setup.letter_of[play.tiles[square]]
    return length


cdef char* _put_word(char* out, const Play* play, const Setup* setup) noexcept:
    cdef int square
    for square in range(play.first, play.last + 1):
        out = put_name(out, &setup.names[play.tiles[square] & LETTER])
    return out


cdef char* _put_notation(char* out, const Play* play, const Setup* setup, bint is_french) noexcept:
    cdef bint needs_brackets = setup.compounds and _splits_a_compound(play, setup)
    cdef const Name* spelling
    cdef int square, line = play.line.index, along = play.first - 1
    if play.line.is_down != is_french:  # The play's own line comes first, and here has letters.
        out = put_number(_put_letters(out, line), along + 1)
    else:
        out = _put_letters(put_number(out, line + 1), along)
    out = put(out, b" ")
    for square in range(play.first, play.last + 1):
        if play.line.filled >> (square - 1) & 3 == 2:
            out = put(out, b"(")
        spelling = &setup.spellings[play.tiles[square]]
        if needs_brackets and spelling.text[0] != c'[':
            out = put(put_name(put(out, b"["), spelling), b"]")
        else:
            out = put_name(out, spelling)
        if play.line.filled >> square & 3 == 1:
            out = put(out, b")")
    return out


cdef bint _splits_a_compound(const Play* play, const Setup* setup) noexcept:
    """Whether single tiles, such as N and G, would be read back as one."""
    cdef char singles[LINE_SLOTS * NAME_BYTES]
    cdef char* end = singles
    cdef char* start
    cdef const Name* name
    cdef u64 compounds = setup.compounds
    cdef int square, tile
    for square in range(play.first, play.last + 1):
        tile = play.tiles[square] & LETTER
        end = put(end, b" ") if compounds & bit(tile) else put_name(end, &setup.names[tile])
    while compounds:
        name = &setup.names[lowest_bit(compounds)]
        start = singles
        compounds &= compounds - 1
        while start + name.size <= end:
            if not memcmp(start, name.text, name.size):
                return True
            start += 1
    return False


cdef inline char* _put_letters(char* out, int index) noexcept:
    if index >= 26:
        out = put(out, b"A")
    out[0] = c'A' + index % 26
    return out + 1


cdef char* _put_new_tiles(char* out, const Play* play, const Setup* setup) noexcept:
    cdef const Line* line = play.line
    cdef int square
    for square in range(play.first, play.last + 1):
        if line.filled & bit(square):
            continue
        if line.is_down:
            out = put_square(put(out, b"{"), square - 1, line.index)
        else:
            out = put_square(put(out, b"{"), line.index, square - 1)
        out = put_name(put(out, b',"letter":"'), &setup.names[play.tiles[square] & LETTER])
        if play.tiles[square] & BLANK:
            out = put(out, b'","blank":true},')
        else:
            out = put(out, b'","blank":false},')
    return close_list(out)


cdef char* _put_words(char* out, const Play* play, const Position* position, i64 total) noexcept:
    """The main word's score is what the cross-words leave of the `total` for all words."""
    cdef const Setup* setup = position.setup
    cdef const Line* line = play.line
    cdef const Square* square
    cdef i64 scores[LINE_SLOTS]
    cdef i64 points
    cdef u8 word[MAX_SIDE]
    cdef int at, length
    for at in range(play.first, play.last + 1):
        if line.crossed & bit(at):
            square = &line.squares[at]
            points = square.letter_times * setup.tile_values[play.tiles[at]]
            scores[at] = square.word_times * (square.cross_points + points)
            total -= scores[at]
    out = _put_scored_word(out, play, setup, word, _main_word(word, play, setup), total)
    for at in range(play.first, play.last + 1):
        if line.crossed & bit(at):
            length = _cross_word(word, play, position, at)
            out = _put_scored_word(out, play, setup, word, length, scores[at])
    return close_list(out)


cdef char* _put_scored_word(
    char* out, const Play* play, const Setup* setup, const u8* word, int length, i64 score
) noexcept:
    cdef int at
    out = put(out, b'{"word":"')
    for at in range(length):
        out = put_name(out, &setup.names[setup.tile_of[word[at]]])
    out = put_number(put(out, b'","score":'), score)
    return put(put_offensive(out, play.is_offensive and is_offensive(setup, word, length)), b"},")


cdef char* _put_hand(char* out, const Search* search, u32 hand) noexcept:
    cdef int at
    for at in range(search.rack.size):
        if hand >> at & 1:
            out = put_name(out, &search.setup.spellings[search.rack.tiles[at]])
    return out


cdef char* _put_thousandths(char* out, i64 amount) noexcept:
    if amount < 0:
        out, amount = put(out, b"-"), -amount
    cdef char* point = put_number(out, amount // SCALE)
    out = put_number(point, SCALE + amount % SCALE)  # Its leading 1 keeps the zeros, and gives way.
    point[0] = c'.'
    return out
