# Floats side by side, on which + and * work lane by lane. Every x86-64 and ARM64 has instructions
# for these, and they round just as single floats do.

cdef extern from *:
    """
    typedef float Two __attribute__((vector_size(8), aligned(4), may_alias));
    typedef float Four __attribute__((vector_size(16), aligned(4), may_alias));
    #define two_of(value) ((Two) {value, value})
    #define four_of(value) ((Four) {value, value, value, value})
    #define lane(lanes, at) ((lanes)[at])
    """
    ctypedef float Two
    ctypedef float Four
    Two two_of(float value) noexcept
    Four four_of(float value) noexcept
    float lane(Four lanes, int at) noexcept
