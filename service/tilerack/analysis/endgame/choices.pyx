"""Lists the moves at a node that might beat `alpha`. One is left out only if it cannot."""

from tilerack.analysis.endgame.ordering cimport put_in_order
from tilerack.analysis.endgame.frame cimport THREAT_BITS, Frame, place_among, set_rank
from tilerack.analysis.endgame.state cimport ENDLESS, Side, gain_of, goes_out
from tilerack.analysis.endgame.store cimport gather, make_room
from tilerack.moves.move cimport Move, a_pass
from tilerack.moves.threats cimport (
    Threats, consider_threats, first_unspoiled, first_unspoiled_in, mark_zones
)

cdef enum:
    THREATS_A_LINE = 8


cdef void list_choices(
    Choices* choices, Endgame* endgame, const Node* node, i64 alpha, i64 beta, u32 favourite
) noexcept:
    cdef Frame frame
    cdef int line
    frame.endgame, frame.node, frame.fatal = endgame, node, 0
    choices.finish_value = choices.ceiling = -ENDLESS
    choices.moves, choices.count = endgame.top, 0
    make_room(&endgame.store)
    gather(&frame.mine, endgame, &node.sides[0])
    choices.is_cut = frame.mine.is_cut
    for line in range(frame.mine.line_count if node.turns_left < 2 else 0):
        _find_finish(choices, &frame, line)
    alpha = max(alpha, choices.finish_value)
    if alpha >= beta:
        return
    if node.turns_left == 2 or (not node.turns_left and node.sides[0].rack.size > 1):
        _find_threats(&frame)
        for line in range(frame.mine.line_count):
            _list_plays(choices, &frame, line, alpha)
    if node.depth:
        _list_pass(choices, &frame, alpha)
    if choices.count > 1:
        put_in_order(choices, &frame, beta if beta == alpha + 1 else ENDLESS, favourite)


cdef inline i64 _kept(const Move* play, const Side* side) noexcept:
    return side.value - (gain_of(play, side) - play.score) // 2


cdef inline i64 _value_of_last(
    const Move* play, const Side* side, i64 other_holds, bint other_is_out
) noexcept:
    """Of a play that ends the game."""
    cdef int times = 1 + (other_is_out or goes_out(play, side))
    return play.score + times * (other_holds - _kept(play, side))


cdef inline bint _is_left_out(const Move* move, const Frame* frame) noexcept:
    cdef const Endgame* endgame = frame.endgame
    return not frame.node.depth and (
        endgame.left_out[place_among(endgame.left_out, endgame.left_out_mask, move)].laid != 0
    )


cdef inline void _find_finish(Choices* choices, const Frame* frame, int line) noexcept:
    cdef const Side* sides = &frame.node.sides[0]
    cdef const Move* play = frame.mine.starts[line]
    cdef i64 value
    while play < frame.mine.ends[line] and (frame.node.turns_left or goes_out(play, sides)):
        value = _value_of_last(play, sides, sides[1].value, not sides[1].rack.size)
        if not _is_left_out(play, frame):
            if value > choices.finish_value:
                choices.finish_value, choices.finish = value, play[0]
            if not frame.node.turns_left:
                return
        play += 1


cdef inline void _find_threats(Frame* frame) noexcept:
    cdef const Side* other = &frame.node.sides[1]
    cdef Threats* threats = &frame.threats
    cdef const Move* start
    cdef int at
    gather(&frame.theirs, frame.endgame, other)
    threats.count = 0
    for at in range(frame.theirs.line_count):
        start = frame.theirs.starts[at]
        consider_threats(threats, start, min(frame.theirs.ends[at], start + THREATS_A_LINE))
    for at in range(threats.count):
        frame.fatal += frame.node.turns_left > 0 or goes_out(threats.moves[at], other)
        frame.gains[at] = gain_of(threats.moves[at], other)
    frame.gains[threats.count] = frame.gains[threats.count - 1] // 2 if threats.count else 0
    mark_zones(threats, frame.endgame.position)
    frame.endgame.search.steps.left -= 2 * threats.count


cdef inline void _list_plays(Choices* choices, const Frame* frame, int line, i64 alpha) noexcept:
    cdef const Side* sides = &frame.node.sides[0]
    cdef const Move* play = frame.mine.starts[line]
    # A quarter leaves room to sort them, and for the nodes below.
    cdef i64 room = (frame.endgame.stack_end - choices.moves) // 4, ceiling
    cdef int threat, surest = first_unspoiled_in(&frame.threats, frame.mine.lines[line])
    while play < frame.mine.ends[line] and goes_out(play, sides) and not frame.node.turns_left:
        play += 1
    while play < frame.mine.ends[line]:
        threat, ceiling = first_unspoiled(&frame.threats, play, frame.mine.lines[line]), ENDLESS
        if threat < frame.fatal:
            ceiling = play.score - _value_of_last(
                frame.threats.moves[threat], sides + 1, _kept(play, sides), goes_out(play, sides)
            )
        if ceiling <= alpha:
            choices.ceiling = max(choices.ceiling, ceiling)
            if threat == surest and not frame.node.turns_left:
                break  # The rest of the line gain no more, and leave no less.
        elif choices.count >= room:
            choices.is_cut = True
        elif not _is_left_out(play, frame):
            choices.moves[choices.count] = play[0]
            set_rank(choices.moves + choices.count, gain_of(play, sides) << THREAT_BITS | threat)
            choices.count += 1
        play += 1
    frame.endgame.search.steps.left -= (play - frame.mine.starts[line]) // 2


cdef inline void _list_pass(Choices* choices, const Frame* frame, i64 alpha) noexcept:
    """The opponent may pass too, so a pass is worth no more than a stall."""
    cdef const Side* sides = &frame.node.sides[0]
    cdef bint is_out = not sides.rack.size
    cdef i64 ceiling = (sides[1].value - sides.value) * (1 + (is_out or not sides[1].rack.size))
    if frame.node.passes_left == 1 or frame.node.turns_left == 1:
        if ceiling > choices.finish_value:
            choices.finish_value, choices.finish = ceiling, a_pass()
        return
    if frame.fatal:
        ceiling = min(
            ceiling, -_value_of_last(frame.threats.moves[0], sides + 1, sides.value, is_out)
        )
    if ceiling <= alpha:
        choices.ceiling = max(choices.ceiling, ceiling)
    else:
        choices.moves[choices.count] = a_pass()
        choices.count += 1
