"""Alpha-beta search to the end of the game. The package's docstring says how it is kept small."""

from libc.string cimport memcpy

from tilerack.analysis.endgame.choices cimport list_choices
from tilerack.analysis.endgame.node cimport key_of, node_after, node_of
from tilerack.analysis.endgame.frame cimport Choices, name_of
from tilerack.analysis.endgame.state cimport ENDLESS, Transposition, Killer, Node
from tilerack.analysis.endgame.store cimport find_again, key_lines
from tilerack.analysis.endgame.table cimport entry_for, recall, record
from tilerack.bits cimport highest_bit, scramble, u32, u64
from tilerack.lexicon.pairing cimport Line
from tilerack.moves.move cimport Move, is_play
from tilerack.moves.position cimport Position, make, unmake
from tilerack.moves.ranking cimport Ranking, sort_ranking
from tilerack.work.meter cimport may_go_on

cdef enum:
    STEPS_PER_NODE = 30
    STEPS_PER_LINE_MADE = 6
    STEPS_PER_MOVE = 4
    QUICK = 30_000  # Steps.

cdef struct Result:
    Value verdict
    u32 move  # The name of the best, if it beat alpha.


cdef Value solve(Endgame* endgame, const GameState* game, int depth, int width) noexcept:
    """At depth 0 the mover may not pass, nor make a move that is `left_out`."""
    cdef const Position* position = endgame.position
    cdef Node node = node_of(game, position, depth)
    cdef int number
    for number in range(position.setup.line_count):
        key_lines(&endgame.store, position.lines[number], position.lines[number] + 1)
    endgame.store.rack_key, endgame.is_stopped = 0, False
    endgame.search.steps.left -= 4 * position.setup.line_count
    return _search(endgame, &node, -ENDLESS, ENDLESS, width)


cdef Value _search(Endgame* endgame, const Node* node, i64 alpha, i64 beta, int width) noexcept:
    """With a window wider than 1, this also records the best line."""
    cdef u64 key = key_of(node) + (0 if node.depth else scramble(endgame.left_out_count))
    cdef const Transposition* known = entry_for(endgame, key)
    cdef u32 favourite = known.move if known.key == key else 0
    cdef i64 before = endgame.search.steps.left
    cdef Result result
    result.verdict = Value(-ENDLESS, False)
    endgame.search.steps.left -= STEPS_PER_NODE
    endgame.line_sizes[node.depth] = 0
    endgame.is_stopped = before < endgame.stop_at or not may_go_on(endgame.search.steps)
    if beta == alpha + 1 and not endgame.is_stopped:
        _try_killer(&result, endgame, node, beta, width)
    if result.verdict.value < beta and not endgame.is_stopped:
        result = _try_choices(endgame, node, alpha, beta, width, favourite)
    if not endgame.is_stopped:
        before -= endgame.search.steps.left
        record(endgame, key, result.verdict, alpha, beta, width, result.move, before)
    return result.verdict


cdef inline void _try_killer(
    Result* result, Endgame* endgame, const Node* node, i64 beta, int width
) noexcept:
    cdef Killer* killer = &endgame.killers[node.depth]
    cdef i64 before = endgame.search.steps.left
    cdef const Move* again
    cdef Move move
    if killer.rack_key != node.sides[0].key or node.turns_left:
        return
    again = find_again(endgame, &node.sides[0], &killer.move)
    if again:
        move = again[0]
        result.verdict = _try(endgame, node, &move, beta - 1, beta, width)
        result.move = name_of(&move)
        killer.rack_key = 0
        _keep_killer(endgame, node, &move, result.verdict, before)


cdef inline void _keep_killer(
    Endgame* endgame, const Node* node, const Move* move, Value verdict, i64 steps_before
) noexcept:
    if verdict.is_proven and is_play(move) and steps_before - endgame.search.steps.left < QUICK:
        endgame.killers[node.depth].move = move[0]
        endgame.killers[node.depth].rack_key = node.sides[0].key


cdef Result _try_choices(
    Endgame* endgame, const Node* node, i64 alpha, i64 beta, int width, u32 favourite
) noexcept:
    cdef bint is_main = beta > alpha + 1, is_whole
    cdef i64 before = endgame.search.steps.left
    cdef Choices choices
    cdef Result best
    cdef Value verdict
    cdef const Move* move
    cdef Ranking ranking
    cdef int at, cost
    list_choices(&choices, endgame, node, alpha, beta, favourite)
    best.verdict = Value(choices.finish_value, True)
    best.move = 0
    cdef int tried = min(choices.count, 1 << min(width, 30))
    is_whole = tried == choices.count and not choices.is_cut
    if choices.finish_value > alpha:
        alpha = choices.finish_value
        endgame.best_lines[node.depth][0], endgame.line_sizes[node.depth] = choices.finish, 1
    endgame.top += choices.count
    ranking.moves, ranking.size = choices.moves, choices.count
    sort_ranking(&ranking, endgame.top)
    endgame.search.steps.left -= choices.count
    for at in range(tried if alpha < beta else 0):
        move, cost = choices.moves + at, highest_bit(2 * at + 1)
        if at or not is_main:
            verdict = _try(endgame, node, move, alpha, alpha + 1, width - cost)
        if is_main and (not at or verdict.value > alpha) and not endgame.is_stopped:
            verdict = _try(endgame, node, move, alpha, beta, width)
        if endgame.is_stopped:
            endgame.line_sizes[node.depth] *= at > 0  # The favourite has not been heard.
            break
        is_whole &= verdict.is_proven
        if verdict.value > best.verdict.value:
            best.verdict = verdict
        if verdict.value > alpha:
            alpha, best.move = verdict.value, name_of(move)
            if alpha >= beta:
                _keep_killer(endgame, node, move, verdict, before)
                break
            _extend_line(endgame, node.depth, move)
    endgame.top = choices.moves
    if alpha < beta:
        best.verdict.value = max(best.verdict.value, choices.ceiling)
        best.verdict.is_proven = is_whole and not endgame.is_stopped
    return best


cdef Value _try(
    Endgame* endgame, const Node* node, const Move* move, i64 alpha, i64 beta, int width
) noexcept:
    """A move that does not end the game, for the player who makes it."""
    cdef Position* position = endgame.position
    cdef Node after = node_after(node, move, endgame)
    cdef const Line* mark
    cdef Value verdict
    alpha, beta = move.score - beta, move.score - alpha
    endgame.search.steps.left -= STEPS_PER_MOVE
    if beta > alpha + 1 or not recall(endgame, key_of(&after), beta, width, &verdict):
        mark = make(position, move)
        key_lines(&endgame.store, mark, position.top)
        endgame.search.steps.left -= STEPS_PER_LINE_MADE * (position.top - mark)
        verdict = _search(endgame, &after, alpha, beta, width)
        unmake(position, mark)
    return Value(move.score - verdict.value, verdict.is_proven)


cdef inline void _extend_line(Endgame* endgame, int depth, const Move* move) noexcept:
    cdef int size = endgame.line_sizes[depth + 1]
    endgame.best_lines[depth][0], endgame.line_sizes[depth] = move[0], size + 1
    memcpy(&endgame.best_lines[depth][1], endgame.best_lines[depth + 1], size * sizeof(Move))
