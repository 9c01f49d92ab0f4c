"""Lists the moves at a node that might beat `alpha`. One is left out only if it cannot."""

from tilerack.analysis.endgame.ordering cimport put_in_order
from tilerack.analysis.endgame.scene cimport THREAT_BITS, Scene, place_among, set_rank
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
    cdef Scene scene
    cdef int line
    scene.endgame, scene.node, scene.fatal = endgame, node, 0
    choices.finish_value = choices.ceiling = -ENDLESS
    choices.moves, choices.count = endgame.top, 0
    make_room(&endgame.store)
    gather(&scene.mine, endgame, &node.sides[0])
    choices.is_cut = scene.mine.is_cut
    for line in range(scene.mine.line_count if node.turns_left < 2 else 0):
        _find_finish(choices, &scene, line)
    alpha = max(alpha, choices.finish_value)
    if alpha >= beta:
        return
    if node.turns_left == 2 or (not node.turns_left and node.sides[0].rack.size > 1):
        _find_threats(&scene)
        for line in range(scene.mine.line_count):
            _list_plays(choices, &scene, line, alpha)
    if node.depth:
        _list_pass(choices, &scene, alpha)
    if choices.count > 1:
        put_in_order(choices, &scene, beta if beta == alpha + 1 else ENDLESS, favourite)


cdef inline i64 _kept(const Move* play, const Side* side) noexcept:
    return side.value - (gain_of(play, side) - play.score) // 2


cdef inline i64 _value_of_last(
    const Move* play, const Side* side, i64 other_holds, bint other_is_out
) noexcept:
    """Of a play that ends the game."""
    cdef int times = 1 + (other_is_out or goes_out(play, side))
    return play.score + times * (other_holds - _kept(play, side))


cdef inline bint _is_left_out(const Move* move, const Scene* scene) noexcept:
    cdef const Endgame* endgame = scene.endgame
    return not scene.node.depth and (
        endgame.left_out[place_among(endgame.left_out, endgame.left_out_mask, move)].laid != 0
    )


cdef inline void _find_finish(Choices* choices, const Scene* scene, int line) noexcept:
    cdef const Side* sides = &scene.node.sides[0]
    cdef const Move* play = scene.mine.starts[line]
    cdef i64 value
    while play < scene.mine.ends[line] and (scene.node.turns_left or goes_out(play, sides)):
        value = _value_of_last(play, sides, sides[1].value, not sides[1].rack.size)
        if not _is_left_out(play, scene):
            if value > choices.finish_value:
                choices.finish_value, choices.finish = value, play[0]
            if not scene.node.turns_left:
                return
        play += 1


cdef inline void _find_threats(Scene* scene) noexcept:
    cdef const Side* other = &scene.node.sides[1]
    cdef Threats* threats = &scene.threats
    cdef const Move* start
    cdef int at
    gather(&scene.theirs, scene.endgame, other)
    threats.count = 0
    for at in range(scene.theirs.line_count):
        start = scene.theirs.starts[at]
        consider_threats(threats, start, min(scene.theirs.ends[at], start + THREATS_A_LINE))
    for at in range(threats.count):
        scene.fatal += scene.node.turns_left > 0 or goes_out(threats.moves[at], other)
        scene.gains[at] = gain_of(threats.moves[at], other)
    scene.gains[threats.count] = scene.gains[threats.count - 1] // 2 if threats.count else 0
    mark_zones(threats, scene.endgame.position)
    scene.endgame.search.steps.left -= 2 * threats.count


cdef inline void _list_plays(Choices* choices, const Scene* scene, int line, i64 alpha) noexcept:
    cdef const Side* sides = &scene.node.sides[0]
    cdef const Move* play = scene.mine.starts[line]
    # A quarter leaves room to sort them, and for the nodes below.
    cdef i64 room = (scene.endgame.stack_end - choices.moves) // 4, ceiling
    cdef int threat, surest = first_unspoiled_in(&scene.threats, scene.mine.lines[line])
    while play < scene.mine.ends[line] and goes_out(play, sides) and not scene.node.turns_left:
        play += 1
    while play < scene.mine.ends[line]:
        threat, ceiling = first_unspoiled(&scene.threats, play, scene.mine.lines[line]), ENDLESS
        if threat < scene.fatal:
            ceiling = play.score - _value_of_last(
                scene.threats.moves[threat], sides + 1, _kept(play, sides), goes_out(play, sides)
            )
        if ceiling <= alpha:
            choices.ceiling = max(choices.ceiling, ceiling)
            if threat == surest and not scene.node.turns_left:
                break  # The rest of the line gain no more, and leave no less.
        elif choices.count >= room:
            choices.is_cut = True
        elif not _is_left_out(play, scene):
            choices.moves[choices.count] = play[0]
            set_rank(choices.moves + choices.count, gain_of(play, sides) << THREAT_BITS | threat)
            choices.count += 1
        play += 1
    scene.endgame.search.steps.left -= (play - scene.mine.starts[line]) // 2


cdef inline void _list_pass(Choices* choices, const Scene* scene, i64 alpha) noexcept:
    """The opponent may pass too, so a pass is worth no more than a stall."""
    cdef const Side* sides = &scene.node.sides[0]
    cdef bint is_out = not sides.rack.size
    cdef i64 ceiling = (sides[1].value - sides.value) * (1 + (is_out or not sides[1].rack.size))
    if scene.node.passes_left == 1 or scene.node.turns_left == 1:
        if ceiling > choices.finish_value:
            choices.finish_value, choices.finish = ceiling, a_pass()
        return
    if scene.fatal:
        ceiling = min(
            ceiling, -_value_of_last(scene.threats.moves[0], sides + 1, sides.value, is_out)
        )
    if ceiling <= alpha:
        choices.ceiling = max(choices.ceiling, ceiling)
    else:
        choices.moves[choices.count] = a_pass()
        choices.count += 1
