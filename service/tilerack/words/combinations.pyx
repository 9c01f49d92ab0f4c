"""How many draws from a full bag can spell a word. Counts are exact up to 2**53."""

from libc.math cimport round
from libc.string cimport memset

from tilerack.bits cimport bit, lowest_bit
from tilerack.game.constants cimport BLANK, MAX_WORD
from tilerack.lexicon.pairing cimport Pairing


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
        if self.blanks <= 2:
            return self.count_with_two_blanks(copies, letters)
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

    cdef double count_with_two_blanks(self, const u8* copies, u64 letters) noexcept:
        """The same sums in three variables, which halves the time of a sort."""
        cdef double none = 1, one = 0, two = 0, all_drawn, but_one, but_two
        cdef int letter
        while letters:
            letter = lowest_bit(letters)
            letters &= letters - 1
            all_drawn = self.ways[letter][copies[letter]]
            but_one = self.ways[letter][copies[letter] - 1]
            but_two = self.ways[letter][copies[letter] - 2] if copies[letter] > 1 else 0
            two = two * all_drawn + one * but_one + none * but_two
            none, one = none * all_drawn, one * all_drawn + none * but_one
        return none + one * self.ways[0][1] + two * self.ways[0][2]

    cdef double of_word(self, const u8* word, int length, Steps* steps) noexcept:
        cdef u8 copies[LETTER_SLOTS]
        cdef u64 letters = 0
        cdef int at
        memset(copies, 0, sizeof(copies))
        for at in range(length):
            copies[word[at]] += 1
            letters |= bit(word[at])
        return self.count(copies, letters, steps)
