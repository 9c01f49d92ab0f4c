# Long lists are written straight to JSON: building Python objects would cost more than the search.
#
# A writer calls `next_item` with the most that the item can take, moves the cursor with the `put`
# functions, which check nothing, and stores it back.

from libc.string cimport memcpy, strlen

from tilerack.bits cimport u8, u64

cdef enum:
    NAME_BYTES = 39  # Eight characters of four bytes, and brackets.
    NUMBER_BYTES = 24

cdef struct Name:  # Text that is already escaped for JSON.
    u8 size
    char text[NAME_BYTES]


cdef class JsonList:
    cdef object budget
    cdef bytearray memory
    cdef char* start
    cdef char* cursor
    cdef Py_ssize_t capacity, limit

    cdef char* next_item(self, Py_ssize_t most) except NULL
    cdef bytes finish(self)


cdef int set_name(Name* name, str text) except -1


cdef inline char* put(char* out, const char* text) noexcept:
    cdef size_t size = strlen(text)  # The compiler works this out for a literal.
    memcpy(out, text, size)
    return out + size


cdef inline char* put_name(char* out, const Name* name) noexcept:
    out[0] = name.text[0]
    if name.size > 1:
        memcpy(out, name.text, name.size)
    return out + name.size


cdef inline char* put_number(char* out, u64 number) noexcept:
    cdef u64 rest = number
    cdef int digits = 1, at
    while rest >= 10:
        rest //= 10
        digits += 1
    for at in range(digits - 1, -1, -1):
        out[at] = c'0' + number % 10
        number //= 10
    return out + digits


cdef inline char* put_square(char* out, int row, int col) noexcept:
    return put_number(put(put_number(put(out, b'"row":'), row), b',"col":'), col)


cdef inline char* put_offensive(char* out, bint is_offensive) noexcept:
    return put(out, b',"offensive":true') if is_offensive else out


cdef inline char* close_list(char* out) noexcept:
    """For a list whose items were each followed by a comma."""
    return put(out - ((out - 1)[0] == c','), b"]")
