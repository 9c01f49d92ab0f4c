"""Describes a position in a few hundred numbers, of which most are about the board.

Each slot adds its *weight* to the count for its size and its likely score. The weight is roughly
how likely a player is to have a word for it, beside a slot with nothing in the way: the product,
over its tiles and hooks, of how well they suit their places in a word. A hook counts by the chance
of holding each letter that fits, so the board looks different to the two players.
"""

from libc.math cimport sqrtf
from libc.string cimport memset

from tilerack.analysis.evaluator.lanes cimport Four, Two, two_of
from tilerack.analysis.playouts.game_state cimport Tiles, leave_of
from tilerack.bits cimport LETTER_SLOTS, bits_below, lowest_bit, u64
from tilerack.lexicon.pairing cimport LINE_SLOTS, Line, Setup, Square
from tilerack.moves.move cimport is_play

cdef enum:
    MOST_IN_THE_WAY = 3  # Hooks and runs. A slot with more is hardly ever filled.
    HIGHEST_SCORE = 43  # In tiles of the mean value. Higher ones have the same level.

cdef struct Weights:
    Two at[PLACES]

cdef struct Holdings:  # By the lexicon's letter.
    Two chances[LETTER_SLOTS]
    Weights hooks[LETTER_SLOTS]
    Weights tiles[LETTER_SLOTS]
    Weights free, run
    float scale  # From points to tiles of the mean value.

cdef struct Totals:  # Of a line.
    Two scoring, bingos

cdef struct Cell:  # A square, with its points in tiles of the mean value.
    const Weights* weights
    float points, cross_word, times
    int is_empty, is_in_the_way

cdef float A_RUN = 0.12  # The weight of several tiles in a row, whichever they are.
cdef float A_BLANK = 0.5  # How often a player would spend one on a hook.
cdef float USUAL_TILE = 0.9, PREMIUM_TILE = 1.6  # Players keep dear tiles for the premiums.
cdef float REWARDS[LEVELS]  # How much a slot of each level makes its line stand out.
cdef int LEVEL_OF[HIGHEST_SCORE + 1]
REWARDS = [0, 0, 0.05, 0.2, 0.5, 1, 2, 3.5, 5.5, 8]
LEVEL_OF = [max(int(2 * sqrtf(score)) - 4, 0) for score in range(HIGHEST_SCORE + 1)]


cdef void describe(
    Features* features,
    const Alphabet* alphabet,
    const Position* after,
    const GameState* before,
    const Move* move,
    float leave_worth,
) noexcept:
    """The opponent's tiles are counted in with the bag's, so nothing hidden is used."""
    cdef const Setup* setup = after.setup
    cdef Tiles leave = leave_of(&before.racks[0], move, setup)
    cdef int wanted = before.racks[0].size - leave.size, at, kind
    cdef int in_bag = before.in_bag - (wanted if is_play(move) else 0)
    cdef float unseen = before.in_bag + before.racks[1].size
    cdef Holdings holdings
    memset(features, 0, feature_count(alphabet.kinds) * sizeof(float))
    for at in range(leave.size):
        features.tiles[kind_of(leave.tiles[at])][0] += 1
    for at in range(before.in_bag):
        features.tiles[kind_of(before.bag[at])][1] += 1
    for at in range(before.racks[1].size):
        features.tiles[kind_of(before.racks[1].tiles[at])][1] += 1
    _hold(&holdings, features, alphabet, setup, unseen, min(wanted, before.in_bag))
    for kind in range(alphabet.kinds):
        features.tiles[kind][1] = setup.rack_size * (
            features.tiles[kind][1] / unseen - alphabet.shares[kind]
        )
        features.unseen_value += features.tiles[kind][1] * setup.tile_values[kind] / alphabet.unit
    features.bag[min(max(in_bag + 5, 0), BAG_SIZES - 1)] = 1
    features.bag_share = in_bag / alphabet.total
    features.leave_worth, features.leave_size = leave_worth / alphabet.unit, leave.size
    for at in range(setup.line_count):
        if after.lines[at].anchors:
            _add_line(&features.prospects, after.lines[at], &holdings, setup)
    cdef float* counts = <float*> &features.prospects
    for at in range(<int> (sizeof(features.prospects) // sizeof(float))):
        counts[at] = sqrtf(counts[at])  # A second opening is worth less than the first.


cdef void _hold(
    Holdings* holdings,
    const Features* features,
    const Alphabet* alphabet,
    const Setup* setup,
    float unseen,
    int drawn,
) noexcept:
    cdef u64 letters = setup.playable
    cdef const float* suitability
    cdef Py_ssize_t place, letter
    cdef Two chance, one = two_of(1)
    cdef Two blank = two_of(A_BLANK) * _chance(features.tiles[0], setup.rack_size, drawn, unseen)
    for place in range(PLACES):
        holdings.free.at[place], holdings.run.at[place] = one, two_of(A_RUN)
    holdings.tiles[0], holdings.scale = holdings.run, 1 / alphabet.unit
    while letters:
        letter, letters = lowest_bit(letters), letters & (letters - 1)
        suitability = alphabet.suitability[setup.tile_of[letter]]
        chance = _chance(features.tiles[setup.tile_of[letter]], setup.rack_size, drawn, unseen)
        holdings.chances[letter] = chance
        chance = (chance + (one - chance) * blank) / two_of(setup.rack_size)
        for place in range(PLACES):
            holdings.tiles[letter].at[place] = two_of(suitability[place])
            holdings.hooks[letter].at[place] = two_of(suitability[place]) * chance


cdef inline Two _chance(const float* kept_and_unseen, int theirs, int drawn, float unseen) noexcept:
    """Roughly, of holding at least one of a kind of tile."""
    cdef float expected[2]
    cdef int side
    for side in range(2):
        expected[side] = kept_and_unseen[1] * (drawn if side else theirs) / unseen
        expected[side] /= sqrtf(1 + expected[side] * expected[side])
    expected[1] = 1 if kept_and_unseen[0] else expected[1]
    return (<Two*> expected)[0]


cdef inline int _level(float score) noexcept:
    return LEVEL_OF[<int> (score if score < HIGHEST_SCORE else HIGHEST_SCORE)]


cdef void _add_line(
    Prospects* prospects, const Line* line, const Holdings* holdings, const Setup* setup
) noexcept:
    cdef Weights hooks[LINE_SLOTS]
    cdef Cell cells[LINE_SLOTS]
    cdef Totals totals
    cdef const Square* square
    cdef u64 walls = 0, dead_ends = 0, attached = line.filled | line.crossed | line.anchors
    cdef int at, side, rack_size = setup.rack_size
    for at in range(line.length + 2):
        square = &line.squares[at]
        if line.crossed >> at & 1:
            _weigh_hook(hooks + at, prospects, square, holdings, setup)
        cells[at] = _cell_at(line, at, hooks + at, holdings, setup)
        walls |= <u64> (not square.tile and not square.fits) << at
        dead_ends |= <u64> (not square.fits & square.after_run) << at
    totals.scoring = totals.bingos = two_of(0)
    for at in range(1, line.length):
        if (line.filled << 1 | walls) >> at & 1 or not attached >> at & bits_below(rack_size + 1):
            continue
        if line.filled >> at & 1 and dead_ends >> at + lowest_bit(~line.filled >> at) & 1:
            continue  # No word starts with this run and goes on.
        _add_slots(
            prospects, &totals, cells + at, lowest_bit(walls >> at), attached >> at, rack_size
        )
    for side in range(2):
        _keep_best(prospects.scoring_lines[side], (<float*> &totals.scoring)[side])
        _keep_best(prospects.bingo_lines[side], (<float*> &totals.bingos)[side])


cdef inline Cell _cell_at(
    const Line* line, int at, const Weights* hook, const Holdings* holdings, const Setup* setup
) noexcept:
    cdef const Square* square = &line.squares[at]
    cdef Cell cell = Cell(&holdings.free, 0, 0, square.word_times, not square.tile, False)
    cell.points = square.letter_times * (PREMIUM_TILE if square.letter_times > 1 else USUAL_TILE)
    if square.tile:
        cell.points, cell.times = setup.tile_values[square.tile] * holdings.scale, 1
        if not line.squares[at - 1].tile:
            cell.weights = &holdings.run if square[1].tile else holdings.tiles + square.letter
            cell.is_in_the_way = True
    elif line.crossed >> at & 1:
        cell.weights, cell.is_in_the_way = hook, True
        cell.cross_word = square.word_times * (square.cross_points * holdings.scale + cell.points)
    return cell


cdef inline void _weigh_hook(
    Weights* hook,
    Prospects* prospects,
    const Square* square,
    const Holdings* holdings,
    const Setup* setup,
) noexcept:
    cdef Weights total
    cdef u64 letters = square.fits
    cdef Py_ssize_t letter, at
    cdef Two* spot
    cdef float points
    memset(&total, 0, sizeof(total))
    while letters:
        letter, letters = lowest_bit(letters), letters & (letters - 1)
        for at in range(PLACES // 2):
            (<Four*> &total)[at] += (<const Four*> &holdings.hooks[letter])[at]
        points = 2 * <float> setup.values[letter] * square.letter_times + square.cross_points
        spot = prospects.hot_spots + _level(points * square.word_times * holdings.scale)
        spot[0] = spot[0] + holdings.chances[letter]
    hook[0] = total


cdef inline void _add_slots(
    Prospects* prospects, Totals* totals, const Cell* cells, int room, u64 attached, int rack_size
) noexcept:
    """Those that start at the first of the `cells`."""
    cdef float word = 0, cross_words = 0, times = 1
    cdef Two medium = _first_two(cells, MEDIUM), longer = _first_two(cells, LONG)
    cdef Two weight, scoring = two_of(0)
    cdef int last, count = 0, in_the_way = 0, level, shortest = lowest_bit(attached)
    cdef const Cell* cell
    cdef Two* slot
    for last in range(room):
        cell = cells + last
        count, in_the_way = count + cell.is_empty, in_the_way + cell.is_in_the_way
        if count > rack_size or in_the_way > MOST_IN_THE_WAY:
            break
        word += cell.points
        cross_words += cell.cross_word
        times *= cell.times
        if last > 3:
            medium *= cells[last - 2].weights.at[MEDIUM + MIDDLE]
            longer *= cells[last - 2].weights.at[LONG + MIDDLE]
        if count < 2 or last < shortest or not cell[1].is_empty:
            continue
        if last > 5:
            weight = _with_last_two(longer, cells + last - 1, LONG)
        elif last > 2:
            weight = _with_last_two(medium, cells + last - 1, MEDIUM)
        else:
            weight = cells.weights.at[SHORT + FIRST] * cell.weights.at[SHORT + LAST]
            weight *= cells[1].weights.at[SHORT + SECOND] if last == 2 else two_of(1)
        level = _level(times * word + cross_words)
        if count == rack_size:
            slot, totals.bingos = &prospects.slots[SIZES - 1][level], totals.bingos + weight
        else:
            slot = &prospects.slots[min(count - 2, SIZES - 2)][level]
            scoring = scoring + weight * two_of(REWARDS[level] / (count * count))
        slot[0] = slot[0] + weight
    totals.scoring += scoring


cdef inline Two _first_two(const Cell* cells, int length) noexcept:
    return cells[0].weights.at[length + FIRST] * cells[1].weights.at[length + SECOND]


cdef inline Two _with_last_two(Two weight, const Cell* cells, int length) noexcept:
    return weight * cells[0].weights.at[length + LAST_BUT_ONE] * cells[1].weights.at[length + LAST]


cdef inline void _keep_best(float* best, float value) noexcept:
    cdef int at
    for at in range(BEST_LINES):
        best[at], value = max(best[at], value), min(best[at], value)
