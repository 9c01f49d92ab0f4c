"""Guesses which moves are best. A bad guess costs time, and never makes an answer wrong.

A move is worth its gain, and what its leave could then gain in two turns, less what the opponent
could. Those *plans* use the plays that there are now, as if none would get in another's way.
"""

from tilerack.analysis.endgame.frame cimport THREAT_BITS, name_of, set_rank
from tilerack.analysis.endgame.state cimport ENDLESS, Gathered, Side, gain_of
from tilerack.bits cimport count_bits
from tilerack.moves.move cimport Move, is_play, rank_of

cdef enum:
    MOST_TILES = 8  # For larger racks there are too many plans.
    NEVER = -(1 << 30)
    FOR_A_TILE = 40  # In eighths of a point, for a move that need only be good enough.

cdef struct Plan:  # The most that some tiles can gain.
    i64 all_at_once, some_at_once
    i64 all_in_two, some_in_two  # Worked out when first wanted.
    i64 at_leisure  # In any number of turns, against an opponent who is stuck.


cdef void put_in_order(Choices* choices, const Frame* frame, i64 enough, u32 favourite) noexcept:
    """Any move that is worth `enough` will do, so of those the quickest to prove goes first."""
    cdef const Side* sides = &frame.node.sides[0]
    cdef bint has_plans = (
        not frame.node.turns_left and max(sides.rack.size, sides[1].rack.size) <= MOST_TILES
    )
    cdef i64 stall = sides[1].value - sides.value, value, gain, rank, work = 8 * choices.count
    cdef Plan mine[1 << MOST_TILES]
    cdef Plan theirs[1 << MOST_TILES]
    cdef const Plan* whole = NULL
    cdef const Plan* leave = NULL
    cdef Move* move
    cdef int at, threat
    cdef bint is_stuck = False
    if has_plans:
        whole = theirs + (1 << sides[1].rack.size) - 1
        work += _plan_one_turn(mine, &frame.mine, sides)
        work += _plan_one_turn(theirs, &frame.theirs, sides + 1)
        work += _plan_two_turns(theirs, whole - theirs)
        is_stuck = not frame.theirs.line_count and frame.endgame.passes_in_a_stall > 1
        work += _plan_at_leisure(mine, sides.rack.size) if is_stuck else 0
    for at in range(choices.count):
        move = choices.moves + at
        gain = (rank_of(move.order) >> THREAT_BITS) + 2 * stall
        threat = rank_of(move.order) % (1 << THREAT_BITS)
        value = gain - frame.gains[threat]
        if has_plans:
            leave = mine + ((1 << sides.rack.size) - 1 - move.hand)
            work += _plan_two_turns(mine, leave - mine)
            value = gain + _what_follows(leave, whole, frame, threat)
            if is_stuck:
                value = gain + leave.at_leisure
        if not is_play(move):
            value = min(value, stall)
        rank = 8 * value
        if enough < ENDLESS:
            rank = min(rank, 7 * enough + value) + FOR_A_TILE * count_bits(move.hand)
        set_rank(move, ENDLESS if name_of(move) == favourite else rank)
    frame.endgame.search.steps.left -= work // 8


cdef inline i64 _what_follows(
    const Plan* leave, const Plan* theirs, const Frame* frame, int threat
) noexcept:
    """Whoever can go out first chooses whether to. Plans often fail, so they count for less."""
    cdef i64 reply = frame.gains[threat], spoiled = (frame.gains[0] - reply) // 2
    cdef i64 plan = spoiled + min(
        leave.some_in_two - theirs.some_in_two, leave.some_at_once - theirs.all_in_two
    )
    plan = (5 * max(plan, leave.all_at_once - reply) - 3 * reply) // 8
    return min(plan, -reply) if threat < frame.fatal else plan


cdef i64 _plan_one_turn(Plan* plans, const Gathered* plays, const Side* side) noexcept:
    """By each choice of the rack's tiles. This and the next return how much work they did."""
    cdef u32 whole = (1 << side.rack.size) - 1, repeats = 0, hand, later, others
    cdef const Move* play
    cdef Plan* plan
    cdef int at
    cdef i64 work = side.rack.size * whole
    for hand in range(whole + 1):
        plans[hand] = Plan(NEVER if hand else 0, 0, NEVER, NEVER, 0)
    for at in range(plays.line_count):
        play = plays.starts[at]
        work += plays.ends[at] - play
        while play < plays.ends[at]:
            plan = plans + play.hand
            plan.all_at_once = max(plan.all_at_once, gain_of(play, side))
            play += 1
    for at in range(1, side.rack.size):
        repeats |= (side.rack.tiles[at] == side.rack.tiles[at - 1]) << at
    for hand in range(1, whole + 1):
        later = hand & repeats & ~(hand << 1)  # A play takes the first of equal tiles.
        plan, others = plans + hand, hand
        plan[0] = plans[hand ^ later ^ later >> 1]
        plan.some_at_once = plan.all_at_once
        while others:
            plan.some_at_once = max(plan.some_at_once, plans[hand ^ others & -others].some_at_once)
            others &= others - 1
    return work


cdef i64 _plan_at_leisure(Plan* plans, int size) noexcept:
    cdef u32 tiles, first
    cdef i64 best, work = 0
    for tiles in range(1, 1 << size):
        first, best = tiles, 0
        while first:
            best = max(best, plans[first].all_at_once + plans[tiles ^ first].at_leisure)
            first, work = (first - 1) & tiles, work + 1
        plans[tiles].at_leisure = best
    return work


cdef inline i64 _plan_two_turns(Plan* plans, u32 tiles) noexcept:
    cdef Plan* plan = plans + tiles
    cdef u32 first = tiles
    cdef i64 gain
    if plan.some_in_two != NEVER:
        return 0
    plan.some_in_two = 0
    while first:
        gain = plans[first].all_at_once
        plan.all_in_two = max(plan.all_in_two, gain + plans[tiles ^ first].all_at_once)
        plan.some_in_two = max(plan.some_in_two, gain + plans[tiles ^ first].some_at_once)
        first = (first - 1) & tiles
    return 2 << count_bits(tiles)
