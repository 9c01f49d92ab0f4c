"""CGP's run-length coding, which a regular expression takes as long to undo as a search takes."""


def expand_empty_runs(str text not None, int longest):
    """Turn each number into so many dots. One out of range raises ValueError with its digits."""
    cdef bytes written = text.encode()
    cdef bytearray expanded = bytearray(b".") * (len(written) * max(longest, 1))
    cdef const char* source = written  # It ends in a zero byte, which is no digit.
    cdef char* target = expanded
    cdef Py_ssize_t at = 0, size = 0, start, run
    cdef bint in_brackets = False  # Where a digit is a tile.
    while at < len(written):
        start, run = at, 0
        while c'0' <= source[at] <= c'9' and not in_brackets:
            run, at = min(10 * run + source[at] - c'0', longest + 1), at + 1
        if at == start:
            in_brackets = source[at] == c'[' or (in_brackets and source[at] not in b"]/")
            target[size], run, at = source[at], 1, at + 1
        elif not 0 < run <= longest:
            raise ValueError(written[start:at].decode())
        size += run
    return target[:size].decode("utf-8")
