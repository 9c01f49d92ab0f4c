"""How many draws from a full bag can spell a word. Counts are exact up to 2**53."""

from libc.math cimport round
from libc.string cimport memset

from tilerack.bits cimport bit, lowest_bit
from tilerack.engine.pairing cimport Pairing
from tilerack.game.constants cimport BLANK, MAX_WORD


cdef class Combinations:
    def __cinit__(self, Pairing pairing not None):
        cdef int letter, drawn, supply
        counts = pairing.ruleset.tiles.counts
        self.blanks = min(counts[BLANK], MAX_WORD)
        for letter in range(LETTER_SLOTS):
            supply = counts[pairing.setup.tile_of[letter] if letter else BLANK]
            self.ways[letter][0] = 1
            for drawn in range(1, min(supply, MAX_WORD) + 1):
                self.ways[letter][drawn] = round(
                    self.ways[letter][drawn - 1] * (supply - drawn + 1) / drawn
                )

    cdef double count(self, const u8* copies, u64 letters, Steps* steps) noexcept:
        # `short_by[n]` counts the draws of the letters so far that leave n places to blanks.
        cdef double short_by[LETTER_SLOTS]
        cdef double total
        cdef int most = 0, before, letter, missing, here
        short_by[0] = 1
        while letters:
            letter = lowest_bit(letters)
            letters &= letters - 1
            before, most = most, min(most + copies[letter], self.blanks)
            steps.left -= most * copies[letter] // 16
            for missing in range(most, -1, -1):
                total = 0
                for here in range(max(missing - before, 0), min(missing, copies[letter]) + 1):
                    total += short_by[missing - here] * self.ways[letter][copies[letter] - here]
                short_by[missing] = total
        total = 0
        for missing in range(most + 1):
            total += short_by[missing] * self.ways[0][missing]
        return total

    cdef double of_word(self, const u8* word, int length, Steps* steps) noexcept:
        cdef u8 copies[LETTER_SLOTS]
        cdef u64 letters = 0
        cdef int at
        memset(copies, 0, sizeof(copies))
        for at in range(length):
            copies[word[at]] += 1
            letters |= bit(word[at])
        return self.count(copies, letters, steps)
