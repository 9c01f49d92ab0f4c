from tilerack.bits cimport u64
from tilerack.lexicon.anagram_index cimport Anagrams, Filter, filter_for, may_have
from tilerack.moves.state cimport Search, Subrack

cdef void list_subracks(Search* search) noexcept


cdef inline bint may_spell(const Subrack* subrack, u64 through, const Anagrams* anagrams) noexcept:
    """False if it certainly makes no word with the tiles whose key is `through`."""
    cdef const Filter* filter = filter_for(anagrams, subrack.blanks)
    return (subrack.blanks > 1) | may_have(filter, subrack.key + through)
