"""Copies a ruleset and a lexicon into the structure that `pairing.pxd` describes."""

from tilerack.bits cimport address, bit, writable
from tilerack.formats.json_text cimport set_name
from tilerack.game.constants cimport BLANK, LONGEST_STALL, MAX_RACK, MAX_SIDE
from tilerack.lexicon.anagram_index cimport AnagramIndex

from tilerack.game.ending import Countdown


cdef class Pairing:
    def __cinit__(self, ruleset, lexicon, Pairing like=None):
        """It is much quicker to make one `like` another, whose lexicon has the same letters."""
        cdef Setup* setup = &self.setup
        cdef int number
        cdef AnagramIndex index = lexicon.anagram_index
        self.ruleset, self.lexicon = ruleset, lexicon
        self.graph, self.anagram_index = lexicon.graph, index
        if like is None:
            _set_tiles(setup, ruleset.tiles, lexicon.alphabet)
            _set_rules(setup, ruleset)
            self.line_memory = bytearray(setup.line_count * sizeof(Line))
            setup.empty_lines = <Line*> writable(self.line_memory)
            for number in range(setup.line_count):
                _set_line(<Line*> setup.empty_lines + number, number, setup, ruleset)
        else:
            self.setup, self.line_memory = like.setup, like.line_memory
        setup.anagrams = &index.anagrams
        _set_words(setup, self.graph, lexicon)

    def without_offensive(self):
        """The same, but that no search finds an offensive word. They are still valid."""
        cdef Pairing narrowed
        if self.setup.leaves_offensive_out or not self.setup.offensive:
            return self
        if self.inoffensive is None:
            narrowed = Pairing(self.ruleset, self.lexicon, self)
            narrowed.setup.leaves_offensive_out = narrowed.setup.leaves_some_out = True
            self.inoffensive = narrowed
        return self.inoffensive

    def from_rating(self, double lowest):
        """The same, but that no search finds a word rated lower. The list must have ratings."""
        cdef Pairing narrowed = Pairing(self.ruleset, self.lexicon, self)
        narrowed.setup.lowest_rank = self.lexicon.ranks_between(lowest).start
        narrowed.setup.leaves_some_out = True
        return narrowed

    def leaves_out(self, bytes letters not None):
        number = self.graph.number(letters) if self.setup.leaves_some_out else None
        return number is not None and is_left_out(&self.setup, number)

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

    cdef int check_board(self, bytes squares) except -1:
        """Whatever passes this or the next can index the tables."""
        cdef const u8* tiles = squares
        cdef u8 all_bits = 0
        cdef Py_ssize_t at
        for at in range(len(squares)):
            all_bits |= tiles[at]
        if all_bits >= TILE_SLOTS or len(squares) != self.setup.rows * self.setup.cols:
            raise ValueError("not a board of this ruleset")
        return 0

    cdef int check_rack(self, bytes tiles) except -1:
        cdef u8 tile, previous = 1
        for tile in tiles:
            if not previous <= tile <= BLANK or len(tiles) > self.setup.rack_size:
                raise ValueError("not a sorted rack of this ruleset")
            previous = tile
        return 0


cdef int _set_words(Setup* setup, Graph graph, lexicon) except -1:
    cdef bytes removed = lexicon.removed
    setup.cells, setup.gaddag = graph.cells, graph.gaddag_root << 1
    setup.guides, setup.forward_root = graph.guides, graph.forward_root
    setup.added_cells, setup.first_added = NULL, graph.word_count
    if graph.added is not None:
        setup.added_cells, setup.added_root = graph.added.cells, graph.added.forward_root
        setup.added_guides = graph.added.guides
    setup.removed, setup.removed_count = <const u32*> <const char*> removed, len(removed) // 4
    setup.leaves_some_out |= setup.removed_count > 0
    if lexicon.has_offensive_marks:
        setup.offensive = <const u8*> address(lexicon.sections["offensive"])
    if lexicon.has_ratings:
        setup.rating_ranks = <const u32*> address(lexicon.sections["rating_ranks"])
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
        setup.compounds |= bit(tile) if len(name) > 1 else 0
        setup.tile_values[tile] = tile_set.values[tile]
        if letter:
            setup.letter_of[tile] = setup.letter_of[tile | BLANK] = letter
            setup.tile_of[letter], setup.values[letter] = tile, setup.tile_values[tile]
            setup.playable |= bit(letter)
    return 0


cdef int _set_rules(Setup* setup, ruleset) except -1:
    cdef int count
    setup.rows, setup.cols, setup.rack_size = ruleset.rows, ruleset.cols, ruleset.rack_size
    if max(setup.rows, setup.cols) > MAX_SIDE or setup.rack_size > MAX_RACK:
        raise ValueError("the ruleset is too large")
    setup.line_count, setup.is_mirrored = setup.rows + setup.cols, ruleset.is_mirrored
    setup.exchange_min, ending = ruleset.exchange_min, ruleset.ending.as_searched(Countdown())[0]
    setup.scoreless_limit = min(ending.scoreless_turns or 0, LONGEST_STALL)
    setup.scoreless_at_zero = 0 if ending.stalls_at_zero else setup.scoreless_limit - LONGEST_STALL
    setup.pass_limit = min(ending.passes or 0, LONGEST_STALL)
    setup.counts_leftovers, setup.has_last_turns = ending.leftovers != "ignored", ending.last_turns
    for count in range(MAX_RACK + 1):
        setup.bingo[count] = ruleset.bingo.get(count, 0)
    return 0


cdef int _set_line(Line* line, int number, const Setup* setup, ruleset) except -1:
    cdef Square* square
    cdef int at
    line.number, line.is_down, line.tile_count_before = number, number >= setup.rows, -1
    line.index = number - line.is_down * setup.rows
    line.length = setup.rows if line.is_down else setup.cols
    line.first_crossing = 0 if line.is_down else setup.rows
    for at in range(line.length):
        square = &line.squares[at + 1]
        place = (at if line.is_down else line.index, line.index if line.is_down else at)
        square.letter_times, square.word_times = ruleset.premium(*place)
        if square.word_times:
            square.fits = square.cross_letters = square.after_run = setup.playable
            line.playable |= bit(at + 1)
        if place == ruleset.start:
            line.anchors = bit(at + 1)
    return 0
