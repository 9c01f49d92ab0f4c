"""Writes words as JSON, in the shape of `Word` in openapi.yaml."""

from cpython.conversion cimport PyOS_double_to_string
from cpython.mem cimport PyMem_Free
from libc.string cimport memset

from tilerack.bits cimport LETTER_SLOTS, address, bit, i64, lowest_bit, u8, u32, u64
from tilerack.engine.json_text cimport NAME_BYTES, JsonList, close_list, put, put_name, put_number
from tilerack.engine.pairing cimport Setup
from tilerack.engine.words.search cimport Query, Words
from tilerack.game.constants cimport MAX_WORD

cdef enum:
    MOST_BYTES = 2 * MAX_WORD * (NAME_BYTES + 3) + 256


def write_words(Words words not None, i64 offset, budget):
    cdef const Query* query = &words.query
    cdef const double* ratings = NULL
    cdef JsonList text = JsonList(budget)
    cdef u8 word[MAX_WORD]
    cdef u32 number
    cdef i64 at
    cdef int length
    cdef char* out
    if query.rating_ranks:
        ratings = <const double*> address(words.pairing.lexicon.sections["ratings"])
    for at in range(max(offset, 0), query.size):
        number = <u32> query.matches[at]
        length = words.pairing.graph.spell(number, word)
        out = _put_word(text.next_item(MOST_BYTES), word, length, query, &words.pairing.setup)
        if ratings and query.rating_ranks[number]:
            out = _put_rating(put(out, b',"rating":'), ratings[query.rating_ranks[number]])
        text.cursor = put(out, b"}")
    return text.finish()


cdef char* _put_word(
    char* out, const u8* word, int length, const Query* query, const Setup* setup
) noexcept:
    cdef u8 copies[LETTER_SLOTS]
    cdef u64 blanks = 0, score = 0
    cdef int at, letter
    memset(copies, 0, sizeof(copies))
    out = put(out, b'{"word":"')
    for at in range(length):
        letter = word[at]
        out = put_name(out, &setup.names[setup.tile_of[letter]])
        copies[letter] += 1
        if copies[letter] > query.supply[letter]:
            blanks |= bit(letter)
        else:
            score += setup.values[letter]
    out = put_number(put(put_number(put(out, b'","length":'), length), b',"score":'), score)
    if not blanks:
        return out
    out = put(out, b',"blanks":[')
    while blanks:
        letter = lowest_bit(blanks)
        blanks &= blanks - 1
        for _ in range(copies[letter] - query.supply[letter]):
            out = put(put_name(put(out, b'"'), &setup.names[setup.tile_of[letter]]), b'",')
    return close_list(out)


cdef char* _put_rating(char* out, double rating) except NULL:
    cdef char* digits = PyOS_double_to_string(rating, c'r', 0, 0, NULL)
    out = put(out, digits)
    PyMem_Free(digits)
    return out
