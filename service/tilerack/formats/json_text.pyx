"""A JSON list under construction. `json_text.pxd` says how to write to it."""

import orjson

from cpython.bytearray cimport PyByteArray_Resize

from tilerack.bits cimport allocate, writable

cdef enum:
    MOST_GROWTH = 1 << 21  # Each time that it grows, it may tick.


cdef class JsonList:
    def __cinit__(self, budget):
        self.budget, self.limit = budget, budget.answer_bytes
        self.capacity = 16384
        self.memory = allocate(self.capacity)
        self.start = <char*> writable(self.memory)
        self.cursor = put(self.start, b"[")

    cdef char* next_item(self, Py_ssize_t most) except NULL:
        cdef Py_ssize_t size = self.cursor - self.start
        if size > self.limit:
            self.budget.write(size)
        if size + most + 2 > self.capacity:  # With room for a comma, and the closing bracket.
            self.capacity = min(4 * (size + most + 2), size + most + MOST_GROWTH)
            self.budget.elapse(self.capacity - size >> 5)
            PyByteArray_Resize(self.memory, self.capacity)
            self.start = <char*> writable(self.memory)
        self.cursor = self.start + size
        return put(self.cursor, b",") if size > 1 else self.cursor

    cdef bytes finish(self):
        cdef Py_ssize_t size = put(self.cursor, b"]") - self.start
        self.budget.write(size)
        return self.start[:size]


cdef int set_name(Name* name, str text) except -1:
    cdef bytes escaped = orjson.dumps(text).removeprefix(b'"').removesuffix(b'"')
    if len(escaped) > NAME_BYTES:
        raise ValueError("a letter is too long")
    name.size = len(escaped)
    memcpy(name.text, <const char*> escaped, name.size)
    return 0
