from tilerack.engine.moves.state cimport Search

cdef void lay_out_lines(Search* search) noexcept
cdef void keep_to_square(Search* search, int row, int col, bint across, bint down) noexcept
cdef void drop_mirrored_opening(Search* search) noexcept
