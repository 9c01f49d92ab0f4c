"""Copies a ruleset and a lexicon into the structure that `pairing.pxd` describes."""

from tilerack.bits cimport bit, lowest_bit, writable
from tilerack.engine.json_text cimport set_name
from tilerack.game.constants cimport BLANK, MAX_RACK, MAX_SIDE
from tilerack.lexicon.anagram_index cimport AnagramIndex


cdef class Pairing:
    def __cinit__(self, ruleset, lexicon):
        cdef Setup* setup = &self.setup
        cdef AnagramIndex index = lexicon.anagram_index
        self.ruleset, self.lexicon = ruleset, lexicon
        self.graph, self.anagram_index = lexicon.graph, index
        setup.cells, setup.gaddag = self.graph.cells, self.graph.gaddag_root << 1
        setup.anagrams = &index.anagrams
        _set_tiles(setup, ruleset.tiles, lexicon.alphabet)
        _set_rules(setup, ruleset)
        self.line_memory = bytearray((setup.rows + setup.cols) * sizeof(Line))
        setup.empty_lines = <Line*> writable(self.line_memory)
        _set_lines(<Line*> writable(self.line_memory), setup, ruleset)

    def to_letters(self, bytes tiles not None):
        """A word in the ruleset's tiles, as the lexicon numbers it."""
        return tiles.translate(self.setup.letter_of[:TILE_SLOTS].ljust(256, b"\0"))

    def to_tiles(self, bytes letters not None):
        return letters.translate(self.setup.tile_of[:LETTER_SLOTS].ljust(256, b"\0"))

    cdef u64 letters_of(self, u64 tiles) noexcept:
        """From one kind of set to the other."""
        cdef u64 letters = 0
        while tiles:
            letters |= bit(self.setup.letter_of[lowest_bit(tiles)])
            tiles &= tiles - 1
        return letters & self.setup.playable

    cdef int check_tiles(self, bytes tiles) except -1:
        """Whatever passes can index the tables."""
        cdef const u8* bytes_given = tiles
        cdef u8 all_bits = 0
        cdef Py_ssize_t at
        for at in range(len(tiles)):
            all_bits |= bytes_given[at]
        if all_bits >= TILE_SLOTS:
            raise ValueError("not tiles")
        return 0


cdef int _set_tiles(Setup* setup, tile_set, list_alphabet) except -1:
    cdef int tile, letter
    for tile in range(TILE_SLOTS):
        set_name(&setup.spellings[tile], tile_set.spellings[tile])
    for name, tile in tile_set.alphabet.numbers.items():
        letter = list_alphabet.numbers.get(name, 0)
        if not (0 < tile < LETTER_SLOTS and 0 <= letter < LETTER_SLOTS):
            raise ValueError("too many letters")
        set_name(&setup.names[tile], name)
        setup.tile_values[tile] = tile_set.values[tile]
        if letter:
            setup.letter_of[tile] = setup.letter_of[tile | BLANK] = letter
            setup.tile_of[letter], setup.values[letter] = tile, setup.tile_values[tile]
            setup.playable |= bit(letter)
    return 0


cdef int _set_rules(Setup* setup, ruleset) except -1:
    cdef int count
    setup.rows, setup.cols, setup.rack_size = ruleset.rows, ruleset.cols, ruleset.rack_size
    setup.start_row, setup.start_col = ruleset.start
    setup.is_mirrored = ruleset.is_mirrored
    if not (
        0 <= setup.start_row < setup.rows <= MAX_SIDE
        and 0 <= setup.start_col < setup.cols <= MAX_SIDE
        and 0 < setup.rack_size <= MAX_RACK
    ):
        raise ValueError("the ruleset is too large")
    for count in range(MAX_RACK + 1):
        setup.bingo[count] = ruleset.bingo.get(count, 0)
    return 0


cdef int _set_lines(Line* lines, const Setup* setup, ruleset) except -1:
    cdef int row, col, letter_times, word_times
    for row in range(setup.rows):
        lines[row].index = row
        for col in range(setup.cols):
            lines[setup.rows + col].index, lines[setup.rows + col].is_down = col, True
            letter_times, word_times = ruleset.premium(row, col)
            _set_square(lines + row, col + 1, letter_times, word_times, setup.playable)
            _set_square(lines + setup.rows + col, row + 1, letter_times, word_times, setup.playable)
    return 0


cdef void _set_square(Line* line, int square, int letter_times, int word_times, u64 fits) noexcept:
    line.letter_times[square], line.word_times[square] = letter_times, word_times
    line.fits[square] = fits if word_times else 0
