# The numbers that Python and the kernels must agree on. Python imports them from this module too.

cpdef enum:
    MAX_SIDE = 32
    MAX_RACK = 16
    MAX_LETTERS = 63  # With 0 reserved, a set of letters is one 64-bit mask.
    MAX_WORD = 63  # Likewise a set of word lengths.
    MAX_ADDED = 10_000  # Words that a request may add to a list.
    LONGEST_STALL = 12  # In turns, where a ruleset would let two players exchange for ever.
    LETTER = 0x3F  # The bits of a tile that hold its letter's number.
    BLANK = 0x40
