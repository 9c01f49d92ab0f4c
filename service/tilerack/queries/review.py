"""What did each turn of this game cost, what was best, and why?"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import combinations
from operator import call
from typing import TYPE_CHECKING, TypeAlias

from tilerack.catalog.catalog import Catalog
from tilerack.catalog.choice import Choice
from tilerack.errors import TilerackError, Warnings
from tilerack.formats.play import read_exchange
from tilerack.formats.racks import read_rack
from tilerack.game.challenges import TRIPLE
from tilerack.game.game import Turn, notation_of
from tilerack.game.move import PASS, Exchange, Move
from tilerack.game.notation import Notation, stated_notation
from tilerack.game.rack import without
from tilerack.game.seeded_random import SeededRandom
from tilerack.lexicon.pairing import Pairing
from tilerack.queries.fields.answers import answer_naming
from tilerack.queries.fields.game_position import whole_game
from tilerack.queries.fields.games import cgp_of, paid_turns, pairing_under, start
from tilerack.queries.fields.moves import offensive_mark
from tilerack.queries.fields.selection import rated_vocabulary, vocabulary
from tilerack.records.replay import Replay
from tilerack.records.saved import MOVES, SavedTurn, judge_again
from tilerack.records.seen import size_of_exchange, view_of
from tilerack.review import reasons
from tilerack.review.judge import VERDICTS, Judge, Judgement, Weighed
from tilerack.words.hooks import is_word
from tilerack.work.budget import Budget, check_effort

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked

_STEPS_PER_TURN = 20_000
_WORST_TURNS = 3

Judging: TypeAlias = Callable[[], "types.ReviewedTurn"]  # The dear part of one turn's review.


def in_turn(judgings: list[Judging]) -> Iterable[types.ReviewedTurn]:
    return map(call, judgings)


def review(
    catalog: Catalog,
    request: checked.ReviewRequest,
    budget: Budget,
    run: Callable[[list[Judging]], Iterable[types.ReviewedTurn]] = in_turn,
) -> types.ReviewAnswer:
    """The whole game is held to the rules before any turn is judged. `run` may share those out."""
    warnings: Warnings = []
    choice, whole = whole_game(catalog, request, budget, warnings)
    saved, effort = whole.saved, request["effort"]
    names, turns = saved["players"], saved["turns"]
    if effort and len(names) != 2:
        raise TilerackError("not_two_players", "Only a game of two can have an effort.", "effort")
    if request.get("player", 0) >= len(names):
        detail = f"The players are numbered from 0 to {len(names) - 1}."
        raise TilerackError("invalid_request", detail, "player")
    moves = [
        number
        for number, turn in enumerate(turns)
        if turn["type"] in MOVES and turn["player"] == request.get("player", turn["player"])
        if number not in whole.passes_after_the_end
    ]
    with_racks = [number for number in moves if turns[number].get("rack")]
    wanted = {*with_racks[int(request["offset"]) :][: int(request.get("limit", len(moves)))]}
    if effort and wanted:
        check_effort(effort, budget, times=len(wanted))
    replay = start(choice, saved, budget)
    reviewer, judgings = _Reviewer(choice, request, replay, budget, warnings), []
    for number, turn in enumerate(paid_turns(replay, budget)):
        if number in wanted:
            judgings.append(reviewer.prepare(turn, _is_withdrawn(turns, number)))
        replay.apply(turn)
    entries = [*run(judgings)]
    unknown = [turns[number]["player"] for number in {*moves} - {*with_racks}]
    return {
        **answer_naming(choice, warnings),
        "total": len(with_racks),
        "turns": entries,
        "players": [
            _sum_up(name, [each for each in entries if each["player"] == seat], unknown.count(seat))
            for seat, name in enumerate(names)
        ],
    }


def _sum_up(name: str, turns: list[types.ReviewedTurn], unknown: int) -> types.ReviewedPlayer:
    """Of one player's turns, and of so many more that have no rack."""
    judged = [turn for turn in turns if turn["verdict"]]
    slips = worst_first([turn for turn in judged if turn["verdict"] not in ("best", "good")])
    summary: types.ReviewedPlayer = {
        "name": name,
        "turns": len(turns),
        "unjudged": len(turns) - len(judged) + unknown,
        "verdicts": {each: sum(turn["verdict"] == each for turn in judged) for each in VERDICTS},
        "loss": round(sum(turn["loss"] for turn in judged), 3),
        "missed_bingos": sum(
            reason["code"] == "missed_bingo" for turn in judged for reason in turn["reasons"]
        ),
        "worst": [turn["turn"] for turn in slips[:_WORST_TURNS]],
    }
    if win_losses := [turn["win_loss"] for turn in judged if "win_loss" in turn]:
        summary["win_loss"] = round(sum(win_losses), 6)
    return summary


def worst_first(turns: list[types.ReviewedTurn]) -> list[types.ReviewedTurn]:
    def badness(turn: types.ReviewedTurn) -> tuple[int, float, float]:
        return VERDICTS.index(turn["verdict"] or "best"), turn.get("win_loss", 0), turn["loss"]

    return sorted(turns, key=badness, reverse=True)


def _is_withdrawn(turns: Sequence[SavedTurn], number: int) -> bool:
    """A penalty, or another player's leaving, may come before the challenge."""
    later = (turns[at]["type"] for at in range(number + 1, len(turns)))
    return next((kind for kind in later if kind in (*MOVES, "withdrawal")), "") == "withdrawal"


class _Reviewer:
    def __init__(
        self,
        choice: Choice,
        request: checked.ReviewRequest,
        replay: Replay,
        budget: Budget,
        warnings: Warnings,
    ) -> None:
        self.replay, self.budget, self.effort = replay, budget, request["effort"]
        self.notation = stated_notation(request)
        self.seeds = SeededRandom("review", str(request.get("seed", "")))
        self.choice, served, catalog = choice, choice.pairing, choice.catalog
        vocabulary(served, request, warnings)
        self.pairing = cache(
            lambda rules: rated_vocabulary(pairing_under(rules, served), request, [])
        )
        self.is_word = partial(is_word, served)
        names = served.lexicon.base_name, served.ruleset
        self.table = catalog.leaves.table(*names, [] if self.effort else warnings, field="ruleset")
        self.model = catalog.leaves.model(*names, warnings) if self.effort else None
        choice.warn_of_loss(warnings)

    def prepare(self, turn: SavedTurn, is_withdrawn: bool) -> Judging:
        """Before the turn is taken. What it returns looks at the game no more."""
        self.budget.spend(_STEPS_PER_TURN)
        replay, player, tiles = self.replay, turn["player"], self.replay.ruleset.tiles
        rack, size = read_rack(turn["rack"], replay.ruleset, "rack"), replay.ruleset.rack_size
        made, is_leave_known = self._read(turn, rack)
        rack = bytes(sorted(rack + without(made.used, rack)))[:size]
        rack = rack if not without(made.used, rack) else bytes(sorted(made.used))
        is_whole = len(rack) >= replay.state.sizes[player]
        judge = self._judge(PASS if is_withdrawn else made, player, rack, is_whole)
        is_out = is_withdrawn and replay.saved["challenge_rule"] == TRIPLE
        why = self._of_challenges(turn, made, is_withdrawn, is_out)
        racks = [rack * (seat == player) for seat in range(len(replay.state.scores))]
        cgp, served = cgp_of(replay, player, racks, self.choice), self.choice.pairing
        number, in_bag, ruleset = len(replay.turns), replay.state.in_bag, replay.ruleset
        notation = self.notation

        def judging() -> types.ReviewedTurn:
            judgement = judge()
            if is_withdrawn:
                judgement.challenged_off(is_out)
            if is_whole:
                why.extend(reasons.of_a_missed_bingo(judgement, ruleset, notation))
            if is_whole and not is_withdrawn:
                why.extend(
                    reasons.of_a_choice(judgement, ruleset, notation, in_bag, is_leave_known)
                )
            alternatives = [_describe(each, served, notation) for each in judgement.alternatives]
            entry: types.ReviewedTurn = {
                "turn": number,
                "player": player,
                "cgp": cgp,
                "rack": tiles.write(rack),
                "partial_rack": not is_whole,
                "played": {
                    **_describe(judgement.played, served, notation),
                    "notation": notation_of(made, tiles, notation),
                    **offensive_mark(made, served),
                },
                "best": alternatives[0],
                "alternatives": alternatives,
                "rank": judgement.rank,
                "loss": round(judgement.loss, 3),
                "verdict": judgement.verdict if is_whole else None,
                "reasons": [{"code": code, "detail": detail} for code, detail in why],
            }
            if judgement.win_loss is not None:
                entry["win_loss"] = round(judgement.win_loss, 6)
            return entry | {"withdrawn": True} if is_withdrawn else entry

        return judging

    def _read(self, turn: SavedTurn, rack: bytes) -> tuple[Turn, bool]:
        """And whether its leave is known. An exchange told by its size is the best such."""
        notation, ruleset = turn.get("notation", "-"), self.replay.ruleset
        if turn["type"] == "play":
            return judge_again(notation, self.replay.state.board, ruleset), True
        if not (notation[1:].isdecimal() and turn.get("recorded")):
            exchange = read_exchange(f"-{notation[1:]}", ruleset.tiles) or PASS
            return Exchange(exchange.tiles[: ruleset.rack_size]), True
        self.budget.spend(200 << len(rack))
        kept = max(len(rack) - size_of_exchange(turn, ruleset.tiles), 0)
        leave = max(map(bytes, combinations(rack, kept)), key=self.table.worth)
        return Exchange(without(rack, leave)), not kept

    def _judge(
        self, turn: Turn, player: int, rack: bytes, is_whole: bool
    ) -> Callable[[], Judgement]:
        replay, rules = self.replay, self.replay.rules_for(player)
        state = replay.state
        judge = Judge(self.pairing(rules), self.table, self.budget, state.board, rack, state.in_bag)
        if self.model and is_whole:
            view = view_of(replay, player, rack)
            if judge.can_analyse(view, turn):
                seed = self.seeds.bits(len(replay.turns))
                return partial(judge.by_analysis, turn, view, self.model, self.effort, seed)
        return partial(judge.by_equity, turn)

    def _of_challenges(
        self, turn: SavedTurn, made: Turn, is_withdrawn: bool, is_out: bool
    ) -> list[reasons.Reason]:
        replay, found = self.replay, list[reasons.Reason]()
        if isinstance(made, Move):
            words = dict.fromkeys(word.letters for word in made.words)
            non_words = [
                replay.ruleset.tiles.alphabet.text(w) for w in words if not self.is_word(w)
            ]
            name = self.notation.rewrite(made.notation)
            found += reasons.of_a_phony(name, turn["score"], non_words, is_withdrawn, is_out)
        # A record seldom says what its rule was, but under `void` no phony would be in it.
        last = replay.last_play if replay.saved.get("imported") else replay.open_to_challenge
        if last and last.turn["player"] != turn["player"]:
            non_words = replay.phonies_of(last, self.is_word)
            found += reasons.of_a_missed_challenge(last.turn["score"], non_words)
        return found


def _describe(move: Weighed, pairing: Pairing, notation: Notation) -> types.ReviewedMove:
    tiles = pairing.ruleset.tiles
    described: types.ReviewedMove = {
        "notation": notation_of(move.turn, tiles, notation),
        "score": move.score,
        "leave": tiles.write(move.leave),
        "equity": move.equity,
        "bingo": move.is_bingo,
        **offensive_mark(move.turn, pairing),
    }
    if found := move.evaluation:
        described |= {"win": round(found.win, 6), "spread": round(found.spread, 3)}
    return described
