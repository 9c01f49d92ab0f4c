"""Writes words as JSON, in the shape of `Word` in openapi.yaml."""

from cpython.conversion cimport PyOS_double_to_string
from cpython.mem cimport PyMem_Free
from libc.string cimport memcpy, memset

from tilerack.bits cimport LETTER_SLOTS, address, bit, i64, lowest_bit, u8, u32, u64
from tilerack.formats.json_text cimport (
    NAME_BYTES, JsonList, close_list, put, put_name, put_number, put_offensive
)
from tilerack.game.constants cimport MAX_WORD
from tilerack.lexicon.graph cimport ends_word, follow, letters_after, turn
from tilerack.lexicon.pairing cimport Setup, added_letters, wanted_letters
from tilerack.words.combinations cimport Combinations
from tilerack.words.search cimport Query, Words
from tilerack.work.meter cimport Meter, Steps, may_go_on

cdef enum:
    MOST_BYTES = 5 * MAX_WORD * (NAME_BYTES + 3) + 512
    STEPS_PER_EXTRA = 10
    SHORTEST_BEE = 4
    PANGRAM_BONUS = 7

cdef struct Texts:  # As `compiler._texts` lays them out.
    const char* json
    const u32* starts
    const u32* numbers  # NULL if none are wanted.


def write_words(Words words not None, i64 offset, extras, budget, bint is_brief=False):
    """`extras` are the values of `with`."""
    cdef const Query* query = &words.query
    cdef const Setup* setup = &words.pairing.setup
    cdef Steps* steps = &(<Meter?> budget).count
    cdef const double* ratings = NULL
    cdef JsonList text = JsonList(budget)
    cdef u8 word[MAX_WORD]
    cdef u32 number
    cdef i64 at
    cdef int length, cost = STEPS_PER_EXTRA * len(extras)
    cdef char* out
    cdef bint with_hooks = "hooks" in extras, with_alphagram = "alphagram" in extras
    cdef bint with_bee = "bee" in extras
    cdef Combinations ways = Combinations(words.pairing) if "combinations" in extras else None
    sections = words.pairing.lexicon.sections
    cdef Texts definitions = _texts(sections, "definition", "definition" in extras)
    cdef Texts bases = _texts(sections, "base", "definition" in extras)
    if query.rating_ranks:
        ratings = <const double*> address(sections["ratings"])
    for at in range(max(offset, 0), query.size):
        steps.left -= cost
        if not may_go_on(steps):
            break
        number = query.matches[at].number
        length = words.pairing.graph.spell(number, word)
        out = text.next_item(MOST_BYTES + _size(&definitions, number) + _size(&bases, number))
        if is_brief:
            text.cursor = put(_put_spelling(put(out, b'"'), word, length, setup), b'"')
            continue
        out = _put_word(out, word, length, query, setup)
        out = put_offensive(out, setup.offensive and setup.offensive[number])
        if ratings and query.rating_ranks[number]:
            out = _put_double(put(out, b',"rating":'), ratings[query.rating_ranks[number]])
        out = _put_text(out, b',"definition":', &definitions, number)
        out = _put_text(out, b',"base":', &bases, number)
        if with_hooks:
            out = _put_hooks(out, word, length, setup)
        if with_alphagram:
            out = _put_alphagram(out, word, length, setup)
        if with_bee:
            out = _put_bee(out, word, length, query)
        if ways is not None:
            out = _put_double(put(out, b',"combinations":'), ways.of_word(word, length, steps))
        text.cursor = put(out, b"}")
    budget.spend(0)
    return text.finish()


cdef Texts _texts(sections, str kind, bint is_wanted) except *:
    if not is_wanted or kind not in sections:
        return Texts(NULL, NULL, NULL)
    return Texts(
        <const char*> address(sections[kind]),
        <const u32*> address(sections[kind + "_starts"]),
        <const u32*> address(sections[kind + "_numbers"]),
    )


cdef inline u32 _size(const Texts* texts, u32 number) noexcept:
    cdef u32 chosen = texts.numbers[number] if texts.numbers else 0
    return texts.starts[chosen + 1] - texts.starts[chosen] if chosen else 0


cdef inline char* _put_text(char* out, const char* key, const Texts* texts, u32 number) noexcept:
    cdef u32 size = _size(texts, number)
    if size:
        out = put(out, key)
        memcpy(out, texts.json + texts.starts[texts.numbers[number]], size)
    return out + size


cdef inline char* _put_spelling(char* out, const u8* word, int length, const Setup* setup) noexcept:
    cdef int at
    for at in range(length):
        out = put_name(out, &setup.names[setup.tile_of[word[at]]])
    return out


cdef char* _put_word(
    char* out, const u8* word, int length, const Query* query, const Setup* setup
) noexcept:
    cdef u8 copies[LETTER_SLOTS]
    cdef u64 blanks = 0, score = 0
    cdef int at, letter
    memset(copies, 0, sizeof(copies))
    out = _put_spelling(put(out, b'{"word":"'), word, length, setup)
    for at in range(length):
        letter = word[at]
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


cdef char* _put_hooks(char* out, const u8* word, int length, const Setup* setup) noexcept:
    cdef u32 edge = setup.gaddag
    cdef u8 hooked[MAX_WORD + 2]
    cdef int at
    for at in range(length - 1, -1, -1):
        edge, hooked[at + 1] = follow(setup.cells, edge, word[at]), word[at]
    out = _put_endings(put(out, b',"front_hooks":['), edge, setup, hooked, length + 1, 0)
    out = put(out, b',"back_hooks":[')
    return _put_endings(out, turn(setup.cells, edge), setup, hooked + 1, length + 1, length)


cdef char* _put_endings(
    char* out, u32 edge, const Setup* setup, u8* word, int length, int gap
) noexcept:
    """The tiles that make a word from here, by filling its gap, in the tile set's order."""
    cdef u64 letters = letters_after(setup.cells, edge), tiles = 0
    cdef u64 found = added_letters(setup, word, length, gap)
    while letters:
        if ends_word(follow(setup.cells, edge, lowest_bit(letters))):
            found |= bit(lowest_bit(letters))
        letters &= letters - 1
    found = wanted_letters(setup, found, word, length, gap)
    while found:
        tiles |= bit(setup.tile_of[lowest_bit(found)])
        found &= found - 1
    while tiles:
        out = put(put_name(put(out, b'"'), &setup.names[lowest_bit(tiles)]), b'",')
        tiles &= tiles - 1
    return close_list(out)


cdef char* _put_alphagram(char* out, const u8* word, int length, const Setup* setup) noexcept:
    cdef u8 copies[LETTER_SLOTS]
    cdef int at, tile
    memset(copies, 0, sizeof(copies))
    for at in range(length):
        copies[setup.tile_of[word[at]]] += 1
    out = put(out, b',"alphagram":"')
    for tile in range(1, LETTER_SLOTS):
        for _ in range(copies[tile]):
            out = put_name(out, &setup.spellings[tile])
    return put(out, b'"')


cpdef int bee_points(int length, bint is_pangram) noexcept:
    return (1 if length == SHORTEST_BEE else length) + (PANGRAM_BONUS if is_pangram else 0)


cdef char* _put_bee(char* out, const u8* word, int length, const Query* query) noexcept:
    cdef u64 unused = query.given_letters
    cdef int at
    for at in range(length):
        unused &= ~bit(word[at])
    out = put_number(put(out, b',"bee":'), bee_points(length, not unused))
    return put(out, b',"pangram":false') if unused else put(out, b',"pangram":true')


cdef char* _put_double(char* out, double number) except NULL:
    if 0 <= number < 1e15 and number == <u64> number:
        return put_number(out, <u64> number)
    cdef char* digits = PyOS_double_to_string(number, c'r', 0, 0, NULL)
    out = put(out, digits)
    PyMem_Free(digits)
    return out
