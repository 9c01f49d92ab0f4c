"""Writes moves as JSON, in the shape of `Move` in openapi.yaml."""

from tilerack.bits cimport bit, count_bits, i64, u8, u32
from tilerack.engine.json_text cimport (
    NAME_BYTES, JsonList, close_list, put, put_name, put_number, put_square
)
from tilerack.engine.leaves.worth cimport SCALE
from tilerack.engine.moves.ranking cimport Laid, Move, Place, place_of, rank_of
from tilerack.engine.moves.search cimport Moves
from tilerack.engine.moves.state cimport Search, last_tile
from tilerack.engine.pairing cimport LINE_SLOTS, Line, Setup
from tilerack.game.constants cimport BLANK, LETTER, MAX_RACK, MAX_SIDE

cdef enum:
    # Each tile may bring a cross-word as long as the board, and the main word is written thrice.
    MOST_BYTES = (MAX_RACK + 4) * (MAX_SIDE * (NAME_BYTES + 2) + 256)

cdef struct Play:
    const Line* line
    Place place
    int first, last
    u8 tiles[LINE_SLOTS]  # By square, old and new.


def write_moves(Moves moves not None, i64 offset, budget):
    cdef const Search* search = &moves.search
    cdef JsonList text = JsonList(budget)
    cdef i64 at
    for at in range(max(offset, 0), search.ranking.size):
        text.cursor = _put_move(text.next_item(MOST_BYTES), search, search.ranking.moves + at)
    return text.finish()


cdef char* _put_move(char* out, const Search* search, const Move* move) noexcept:
    if place_of(move).is_exchange:
        out = _put_hand(put(out, b'{"type":"exchange","exchanged":"'), search, move.hand)
        out = _put_hand(put(out, b'","notation":"-'), search, move.hand)
        out = put(out, b'","score":0')
    else:
        out = _put_play(out, search, move)
    out = put(_put_hand(put(out, b',"leave":"'), search, ~move.hand), b'"')
    if search.leave_worth:
        out = _put_thousandths(put(out, b',"equity":'), rank_of(move.order))
    return put(out, b"}")


cdef char* _put_play(char* out, const Search* search, const Move* move) noexcept:
    cdef const Setup* setup = search.setup
    cdef i64 bonus = setup.bingo[count_bits(move.hand)]
    cdef Play play
    _unpack(&play, search, move)
    out = _put_word(put(out, b'{"type":"play","word":"'), &play, setup)
    out = _put_notation(put(out, b'","notation":"'), &play, setup)
    out = put_square(put(out, b'",'), play.place.row, play.place.col)
    if play.place.is_down:
        out = put(out, b',"direction":"down","score":')
    else:
        out = put(out, b',"direction":"across","score":')
    out = put_number(out, move.score)
    out = put(out, b',"bingo":true') if bonus else put(out, b',"bingo":false')
    out = _put_new_tiles(put(out, b',"tiles":['), &play, setup)
    return _put_words(put(out, b',"words":['), &play, search, move.score - bonus)


cdef void _unpack(Play* play, const Search* search, const Move* move) noexcept:
    cdef Place place = place_of(move)
    cdef Laid laid = move.laid
    cdef int square
    play.place = place
    play.line = search.lines + (search.setup.rows + place.col if place.is_down else place.row)
    play.first = (place.row if place.is_down else place.col) + 1
    play.last = play.first + place.length - 1
    for square in range(play.last, play.first - 1, -1):
        if play.line.filled & bit(square):
            play.tiles[square] = _tile_on(search, play.line, square)
        else:
            play.tiles[square] = last_tile(laid, search.setup)
            laid >>= 8


cdef inline u8 _tile_on(const Search* search, const Line* line, int square) noexcept:
    if line.is_down:
        return search.squares[(square - 1) * search.setup.cols + line.index]
    return search.squares[line.index * search.setup.cols + square - 1]


cdef char* _put_word(char* out, const Play* play, const Setup* setup) noexcept:
    cdef int square
    for square in range(play.first, play.last + 1):
        out = put_name(out, &setup.names[play.tiles[square] & LETTER])
    return out


cdef char* _put_notation(char* out, const Play* play, const Setup* setup) noexcept:
    cdef int square
    if play.place.is_down:
        out = put_number(_put_column(out, play.place.col), play.place.row + 1)
    else:
        out = _put_column(put_number(out, play.place.row + 1), play.place.col)
    out = put(out, b" ")
    for square in range(play.first, play.last + 1):
        if play.line.filled >> (square - 1) & 3 == 2:
            out = put(out, b"(")
        out = put_name(out, &setup.spellings[play.tiles[square]])
        if play.line.filled >> square & 3 == 1:
            out = put(out, b")")
    return out


cdef inline char* _put_column(char* out, int col) noexcept:
    if col >= 26:
        out = put(out, b"A")
    out[0] = c'A' + col % 26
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


cdef char* _put_words(char* out, const Play* play, const Search* search, i64 all_words) noexcept:
    """The main word's score is what the cross-words leave of `all_words`."""
    cdef const Setup* setup = search.setup
    cdef const Line* line = play.line
    cdef const Line* crossing = search.lines + (0 if line.is_down else setup.rows)
    cdef i64 scores[LINE_SLOTS]
    cdef i64 points
    cdef int square, here = line.index + 1
    for square in range(play.first, play.last + 1):
        if line.crossed & bit(square):
            points = line.letter_times[square] * setup.tile_values[play.tiles[square]]
            scores[square] = line.word_times[square] * (line.points[square] + points)
            all_words -= scores[square]
    out = _put_score(_put_word(put(out, b'{"word":"'), play, setup), all_words)
    for square in range(play.first, play.last + 1):
        if line.crossed & bit(square):
            out = put(out, b'{"word":"')
            out = _put_cross_word(out, search, crossing + square - 1, here, play.tiles[square])
            out = _put_score(out, scores[square])
    return close_list(out)


cdef char* _put_cross_word(
    char* out, const Search* search, const Line* line, int new_square, u8 new_tile
) noexcept:
    cdef int square = new_square
    cdef u8 tile
    while line.filled & bit(square - 1):
        square -= 1
    while square == new_square or line.filled & bit(square):
        tile = new_tile if square == new_square else _tile_on(search, line, square)
        out = put_name(out, &search.setup.names[tile & LETTER])
        square += 1
    return out


cdef inline char* _put_score(char* out, i64 score) noexcept:
    return put(put_number(put(out, b'","score":'), score), b"},")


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
