"""Keeps the runs' words and the cells' letters in step. `runs.pxd` says how they are laid out."""

from libc.string cimport memcmp, memcpy

from tilerack.bits cimport LETTER_SLOTS, bit, bits_below, count_bits, lowest_bit
from tilerack.lexicon.shelves cimport CHUNK, bitsets_at, number_at, word_at, words_with

cdef enum:
    MANY_WORDS = 250
    FEW_WORDS = 12  # In a chunk. So few are quicker to read than to look up in the bitsets.
    OPERATIONS_A_STEP = 8
    SHORTEST_STEM = 3
    LONGEST_ENDING = 2


cdef void* push(Grid* grid, i64 size) noexcept:
    """NULL if the stack is full, which ends the search."""
    if grid.ceiling - grid.top < size:
        grid.is_out_of_room = True
        return NULL
    grid.top += size
    return grid.top - size


cdef bint push_frame(Grid* grid) noexcept:
    cdef i64 size = grid.cell_count * sizeof(u64) + grid.run_count * sizeof(Domain*)
    cdef u64* letters = <u64*> push(grid, size)
    if letters:
        memcpy(letters, grid.frame.letters, size)
        grid.frame.letters, grid.frame.domains = letters, <Domain**> (letters + grid.cell_count)
        grid.steps.left -= size // 512
    return letters != NULL


cdef Domain* push_domain(Grid* grid, int length, u32 chunk_count) noexcept:
    cdef i64 size = sizeof(Domain) + (length - 1) * sizeof(u64) + chunk_count * sizeof(Chunk)
    return <Domain*> push(grid, size)


cdef void enqueue(Grid* grid, int run, u64 conflicts) noexcept:
    if run == NO_RUN or not grid.frame.domains[run]:
        return
    if grid.runs[run].is_queued:
        grid.runs[run].conflicts |= conflicts
    else:
        grid.runs[run].is_queued, grid.runs[run].conflicts = True, conflicts
        grid.queue[grid.queue_size] = run
        grid.queue_size += 1


cdef bint restrict(Grid* grid, int cell, u64 letters, u64 conflicts) noexcept:
    """Keep a cell to these letters, of which it must have some. False at a dead end."""
    grid.frame.letters[cell] &= letters
    enqueue(grid, grid.runs_of[cell][0], conflicts)
    enqueue(grid, grid.runs_of[cell][1], conflicts)
    return propagate(grid)


cdef void keep_first_words(Grid* grid, int run, u32 count) noexcept:
    """Of its shelf. If that strikes any out, the run is queued."""
    cdef Domain* domain = grid.frame.domains[run]
    cdef int length = grid.runs[run].shelf.length
    cdef Chunk* last
    cdef u64 gone
    while domain.chunk_count:
        last = chunks_of(domain, length) + domain.chunk_count - 1
        gone = last.words & ~(bits_below(count % CHUNK) if last.index == count // CHUNK else 0)
        if last.index < count // CHUNK or not gone or not (domain := _own_domain(grid, run)):
            return
        last = chunks_of(domain, length) + domain.chunk_count - 1
        last.words &= ~gone
        domain.word_count -= count_bits(gone)
        domain.chunk_count -= not last.words
        enqueue(grid, run, 0)


cdef bint propagate(Grid* grid) noexcept:
    cdef bint is_alive = True
    cdef int run
    while grid.queue_size:
        run = _dequeue(grid)
        if is_alive and not _revise(grid, run):
            grid.runs[run].weight += 1
            is_alive = False
    return is_alive


cdef inline int _dequeue(Grid* grid) noexcept:
    """The run with the fewest words, which is the cheapest and the likeliest to fail."""
    cdef int at, best = 0, run
    cdef u32 count, fewest = ~0U
    for at in range(grid.queue_size):
        count = grid.frame.domains[grid.queue[at]].word_count
        if count < fewest:
            best, fewest = at, count
    run = grid.queue[best]
    grid.queue_size -= 1
    grid.queue[best] = grid.queue[grid.queue_size]
    grid.runs[run].is_queued = False
    grid.steps.left -= 4 + grid.queue_size // OPERATIONS_A_STEP
    return run


cdef bint _revise(Grid* grid, int number) noexcept:
    cdef Run* run = &grid.runs[number]
    cdef int length = run.shelf.length, place, cell, other
    cdef Domain* domain = _own_domain(grid, number)
    cdef u64 unsupported[MAX_SIDE]
    cdef u64* letters = grid.frame.letters
    if not domain:
        return False
    domain.conflicts |= run.conflicts
    grid.conflicts = run.conflicts = domain.conflicts
    for place in range(length):
        unsupported[place] = letters[run.cells[place]]
        if unsupported[place] != domain.letters_seen[place]:
            _keep_words(grid, run.shelf, domain, place, unsupported[place])
    if not domain.chunk_count:
        return False
    if domain.word_count > MANY_WORDS:
        memcpy(domain.letters_seen, unsupported, length * sizeof(u64))
        return True
    _find_support(grid, run.shelf, domain, unsupported)
    for place in range(length):
        cell = run.cells[place]
        letters[cell] &= ~unsupported[place]
        domain.letters_seen[place] = letters[cell]
        if unsupported[place]:
            other = grid.runs_of[cell][0]
            enqueue(grid, grid.runs_of[cell][1] if other == number else other, run.conflicts)
    return domain.word_count > 1 or _take_last_word(grid, number, chunks_of(domain, length))


cdef inline Domain* _own_domain(Grid* grid, int run) noexcept:
    """One that this frame may change."""
    cdef Domain* shared = grid.frame.domains[run]
    cdef int length = grid.runs[run].shelf.length
    if <char*> shared > <char*> grid.frame.letters:
        return shared
    cdef Domain* own = push_domain(grid, length, shared.chunk_count)
    if own:
        memcpy(own, shared, grid.top - <char*> own)
        grid.frame.domains[run] = own
    return own


cdef void _keep_words(
    Grid* grid, const Shelf* shelf, Domain* domain, int place, u64 letters
) noexcept:
    """Goes by the letters that are left or by those that have gone, whichever are fewer."""
    cdef Chunk* chunks = chunks_of(domain, shelf.length)
    cdef u64 gone = domain.letters_seen[place] & ~letters, words
    cdef u64 flip = ~0ULL if count_bits(gone) < count_bits(letters) else 0
    cdef u8 listed[LETTER_SLOTS]
    cdef int size = 0, each
    cdef u32 at, kept = 0, word_count = 0
    cdef const u64* bitsets
    letters = gone if flip else letters
    while letters:
        listed[size] = lowest_bit(letters)
        letters &= letters - 1
        size += 1
    for at in range(domain.chunk_count):
        bitsets, words = bitsets_at(shelf, chunks[at].index, place), 0
        for each in range(size):
            words |= words_with(bitsets, listed[each])
        words = chunks[at].words & (words ^ flip)
        chunks[kept] = Chunk(words, chunks[at].index)
        kept += words != 0
        word_count += count_bits(words)
    grid.steps.left -= 1 + domain.chunk_count * (2 + size) // (2 * OPERATIONS_A_STEP)
    domain.chunk_count, domain.word_count = kept, word_count


cdef void _find_support(
    Grid* grid, const Shelf* shelf, const Domain* domain, u64* unsupported
) noexcept:
    """Strikes out each letter that some word has in that place."""
    cdef const Chunk* chunks = chunks_of(domain, shelf.length)
    cdef u8 places[MAX_SIDE]  # Those that still have letters to strike out.
    cdef int size = 0, place, each, letter, kept
    cdef u32 at = 0, operations = 0
    cdef u64 words, letters, found
    cdef const u64* bitsets
    cdef const u8* first
    for place in range(shelf.length):
        places[size] = place
        unsupported[place] *= count_bits(unsupported[place]) > 1
        size += unsupported[place] != 0
    while size and at < domain.chunk_count:
        words, kept = chunks[at].words, 0
        if count_bits(words) <= FEW_WORDS:
            first = word_at(shelf, chunks[at].index * CHUNK)
            while words:
                for each in range(size):
                    place = places[each]
                    unsupported[place] &= ~bit(first[lowest_bit(words) * shelf.length + place])
                words &= words - 1
                operations += 2 + size
        for each in range(size):
            place = places[each]
            bitsets, found = bitsets_at(shelf, chunks[at].index, place), 0
            letters = unsupported[place] if words else 0
            while letters:
                letter = lowest_bit(letters)
                found |= <u64> (words & words_with(bitsets, letter) != 0) << letter
                letters &= letters - 1
                operations += 1
            unsupported[place] &= ~found
            places[kept] = place
            kept += unsupported[place] != 0
        operations += size
        size, at = kept, at + 1
    grid.steps.left -= operations // OPERATIONS_A_STEP


cdef bint _take_last_word(Grid* grid, int number, const Chunk* chunk) noexcept:
    """A run has one word left. False if it is too like another run's, or one avoided too many."""
    cdef Run* run = &grid.runs[number]
    cdef u32 index = chunk.index * CHUNK + lowest_bit(chunk.words)
    cdef Run* other
    cdef int at, avoided = 1
    cdef u64 conflicts = 0
    memcpy(run.word, word_at(run.shelf, index), run.shelf.length)
    describe(grid, run, number_at(run.shelf, index))
    grid.steps.left -= grid.frame.settled_count // OPERATIONS_A_STEP
    for at in range(grid.frame.settled_count):
        other = &grid.runs[grid.settled[at]]
        if _clash(grid, run, other):
            other.weight += 1
            grid.conflicts |= other.conflicts
            return False
    for at in range(grid.frame.settled_count if run.is_avoided else 0):
        if (other := &grid.runs[grid.settled[at]]).is_avoided:
            avoided, conflicts = avoided + 1, conflicts | other.conflicts
    if run.is_avoided and avoided > grid.most_avoided:
        grid.conflicts |= conflicts
        return False
    settle(grid, number)
    return True


cdef inline bint _clash(Grid* grid, const Run* one, const Run* other) noexcept:
    """Relatives are forms of one word, as EAT and ATE are, or look it, as EAT and EATER do."""
    cdef int stem = min(one.shelf.length, other.shelf.length)
    cdef int ending = max(one.shelf.length, other.shelf.length) - stem
    cdef bint start_alike = one.word[0] == other.word[0] and ending <= LONGEST_ENDING
    start_alike = start_alike and memcmp(one.word, other.word, stem) == 0
    if start_alike and not ending:
        return True
    if grid.allows_relatives:
        return False
    if (start_alike and stem >= SHORTEST_STEM) or (one.family and one.family == other.family):
        return not (grid.old and _is_wanted(grid, one) and _is_wanted(grid, other))
    return False


cdef bint _is_wanted(const Grid* grid, const Run* run) noexcept:
    cdef int place
    for place in range(run.shelf.length):
        if run.word[place] != grid.old[run.cells[place]]:
            return run == &grid.runs[grid.chosen]
    return True
