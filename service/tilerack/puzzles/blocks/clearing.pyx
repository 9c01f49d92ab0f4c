"""Scores a grid's words, writes them as JSON, and takes them away."""

from libc.string cimport memcpy

from tilerack.bits cimport i64, u8
from tilerack.formats.json_text cimport (
    NAME_BYTES, JsonList, close_list, put, put_name, put_number, put_offensive, put_square
)
from tilerack.game.constants cimport LETTER, MAX_SIDE
from tilerack.lexicon.pairing cimport Setup, is_offensive
from tilerack.puzzles.blocks.scanner cimport MAX_CELLS, Hit, Scanner, step_of
from tilerack.puzzles.blocks.scanner import READINGS

cdef enum:
    MOST_BYTES = MAX_SIDE * (NAME_BYTES + 24) + 160

cdef tuple _READING_NAMES = tuple([name.encode() for name in READINGS])


def clear_words(Scanner scanner not None, bytes squares not None, bint has_gravity):
    """The words as JSON, their score, and the grid without them."""
    cdef u8 cells[MAX_CELLS]
    cdef JsonList text = JsonList(scanner.budget)
    score = _clear(scanner, cells, squares, has_gravity, text)
    return text.finish(), score, cells[: len(squares)]


def score_words(Scanner scanner not None, bytes squares not None, bint has_gravity):
    cdef u8 cells[MAX_CELLS]
    return _clear(scanner, cells, squares, has_gravity, None)


cdef i64 _clear(Scanner scanner, u8* cells, bytes squares, bint gravity, JsonList text) except -1:
    """With gravity every letter then falls as far as it can, and so on until nothing moves."""
    cdef i64 score = 0
    cdef int chain = 0, at
    cdef Hit hit
    if len(squares) != scanner.rows * scanner.cols:
        raise ValueError("not the scanner's grid")
    memcpy(cells, <const char*> squares, len(squares))
    while True:
        scanner.scan(cells)
        for hit in scanner.hits[: scanner.hit_count]:
            if text is not None:
                text.cursor = _put_word(text.next_item(MOST_BYTES), scanner, cells, hit, chain)
            score += _points(hit.length)
        for hit in scanner.hits[: scanner.hit_count]:
            for at in range(hit.length):
                cells[hit.start + at * step_of(scanner, hit.reading)] = 0
        if not (gravity and _let_fall(cells, scanner.rows, scanner.cols)):
            return score
        chain += scanner.hit_count != 0


cdef inline int _points(int length) noexcept:
    return length * (100 if length < 4 else 150 if length < 6 else 200)


cdef bint _let_fall(u8* cells, int rows, int cols) noexcept:
    """Returns whether anything moved."""
    cdef int col, cell, floor
    cdef bint has_moved = False
    for col in range(cols):
        cell = floor = (rows - 1) * cols + col
        while cell >= 0:
            if cells[cell] and cell != floor:
                cells[floor], cells[cell], has_moved = cells[cell], 0, True
            floor -= cols * (cells[floor] != 0)
            cell -= cols
    return has_moved


cdef char* _put_word(char* out, Scanner scanner, const u8* cells, Hit hit, int chain) except NULL:
    cdef int at, cell, step = step_of(scanner, hit.reading)
    cdef const Setup* setup = &scanner.pairing.setup
    cdef u8 word[MAX_SIDE]
    out = put(out, b'{"word":"')
    for at in range(hit.length):
        word[at] = setup.letter_of[cells[hit.start + at * step] & LETTER]
        out = put_name(out, &setup.names[setup.tile_of[word[at]]])
    out = put(put(put(out, b'","reading":"'), _READING_NAMES[hit.reading]), b'","cells":[')
    for at in range(hit.length):
        cell = hit.start + at * step
        out = put(put_square(put(out, b"{"), cell // scanner.cols, cell % scanner.cols), b"},")
    out = put_number(put(close_list(out), b',"score":'), _points(hit.length))
    out = put_offensive(out, is_offensive(setup, word, hit.length))
    if chain:
        out = put_number(put(out, b',"chain":'), chain)
    return put(out, b"}")
