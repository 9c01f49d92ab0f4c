from tilerack.analysis.endgame.state cimport Endgame, Gathered, Side, Store
from tilerack.lexicon.pairing cimport Line
from tilerack.moves.move cimport Move

cdef void key_lines(Store* store, const Line* first, const Line* end) noexcept
cdef void make_room(Store* store) noexcept
cdef const Move* find_again(Endgame* endgame, const Side* side, const Move* move) noexcept
cdef void gather(Gathered* gathered, Endgame* endgame, const Side* side) noexcept
