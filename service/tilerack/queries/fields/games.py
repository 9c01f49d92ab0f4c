"""The game that a request is about, whether it is new or was saved."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from tilerack.catalog.catalog import Catalog
from tilerack.catalog.choice import Choice
from tilerack.errors import TilerackError, plural
from tilerack.formats.cgp import write_cgp, write_operations
from tilerack.game.alphabet import UnknownLetterError
from tilerack.game.constants import MAX_WORD
from tilerack.game.ruleset import Ruleset
from tilerack.lexicon.pairing import Pairing
from tilerack.records import rewind
from tilerack.records.replay import Replay, too_few_tiles
from tilerack.records.saved import NO_SEED, VERSION, BadTurnError, SavedGame, SavedTurn, bad_game
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked

STEPS_PER_TURN = 1500

_STEPS_PER_TILE = 20


class Overrides(NamedTuple):
    """What a request says of a game beside the game itself."""

    wordlist: types.WordlistChoice | None
    ruleset: types.RulesetChoice | None
    seed: types.Seed | None = None
    challenge_rule: types.ChallengeRule | None = None


class Opened(NamedTuple):
    choice: Choice
    replay: Replay


def new_game(catalog: Catalog, request: checked.GameRequest, budget: Budget) -> Opened:
    if request.get("seed", NO_SEED) == NO_SEED:
        raise TilerackError("invalid_request", "A new game needs a seed, for its draws.", "seed")
    wordlist = request.get("wordlist", catalog.default_wordlist)
    choice = Choice(catalog, wordlist, request.get("ruleset"), budget)
    if not isinstance(wordlist, str):  # A slip in it is refused now, and not in mid-game.
        _ = choice.pairing
    # A game that was stored may have begun with a short rack, and still opens.
    if choice.ruleset.tiles.total < choice.ruleset.rack_size * len(request["players"]):
        raise too_few_tiles(choice.ruleset, len(request["players"]))
    saved: SavedGame = {
        "version": VERSION,
        "players": request["players"],
        "seed": str(request["seed"]),
        "challenge_rule": request.get("challenge_rule", request["usual_challenge_rule"]),
        "wordlist": wordlist,
        "ruleset": choice.spell_out(),
        "turns": [],
    }
    return Opened(choice, start(choice, saved, budget))


def saved_game(catalog: Catalog, sent: SavedGame, given: Overrides, budget: Budget) -> Opened:
    """With all its turns taken."""
    if sent["version"] > VERSION:
        detail = f"The game is of version {sent['version']}, and this server reads up to {VERSION}."
        raise bad_game(detail)
    saved = sent.copy()
    if saved["seed"] == NO_SEED and saved.get("imported") and given.seed is not None:
        saved["seed"] = str(given.seed)
    for name, wanted, own in (
        ("seed", given.seed, saved["seed"]),
        ("challenge_rule", given.challenge_rule, sent["challenge_rule"]),
    ):
        if wanted is not None and str(wanted) != own:
            detail = f"The game has its own {name}, which cannot be changed."
            raise TilerackError("invalid_request", detail, name)
    saved["wordlist"] = given.wordlist or as_played(saved["wordlist"], catalog)
    rules = saved["ruleset"] if given.ruleset is None else given.ruleset
    choice = Choice(catalog, saved["wordlist"], rules, budget)
    saved["ruleset"] = choice.spell_out()
    replay = start(choice, saved, budget)
    for turn in paid_turns(replay, budget):
        # To JSON Schema, 1.0 is an integer.
        turn["player"], turn["score"] = int(turn["player"]), int(turn["score"])
        if "adjustment" in turn:
            turn["adjustment"] = int(turn["adjustment"])
        replay.apply_saved(turn)
    return Opened(choice, replay)


def rewound(choice: Choice, whole: Replay, count: int, budget: Budget) -> Replay:
    """Ready to be played on, after so many of its turns."""
    if count > len(whole.turns):
        detail = f"The game has {plural(len(whole.turns), 'turn')}, numbered from 0."
        raise TilerackError("invalid_request", detail, "play_from")
    replay = start(choice, rewind.cut(whole, count), budget)
    for turn in paid_turns(replay, budget):
        replay.apply_saved(turn)
    rewind.deal(replay, whole, count)
    return replay


def as_played(stored: types.WordlistChoice, catalog: Catalog) -> types.WordlistChoice:
    """A game that was stored by 1.0.0 may remove text that is no word, which had no effect."""
    if isinstance(stored, str) or not {"base", "remove"} <= stored.keys():
        return stored
    alphabet, words = catalog.wordlist(stored["base"]).ruleset.tiles.alphabet, []
    for text in stored["remove"]:
        with suppress(UnknownLetterError):
            words += [text] * (0 < len(alphabet.spell(text.strip())) <= MAX_WORD)
    return {**stored, "remove": words}


def start(choice: Choice, saved: SavedGame, budget: Budget) -> Replay:
    """Before the first turn."""
    budget.spend(_STEPS_PER_TILE * choice.ruleset.tiles.total)
    try:
        return Replay(saved, choice.ruleset)
    except BadTurnError as error:
        raise bad_game(error.detail) from None


def pairing_under(rules: Ruleset, served: Pairing) -> Pairing:
    """A game's rules may be older than those served, or allow no more exchanges."""
    return served if rules is served.ruleset else Pairing(rules, served.lexicon)


def paid_turns(replay: Replay, budget: Budget) -> Iterator[SavedTurn]:
    shuffling = _STEPS_PER_TILE * replay.ruleset.tiles.total
    for turn in replay.saved["turns"]:
        budget.spend(STEPS_PER_TURN + (0 if turn["type"] == "play" else shuffling))
        yield turn


def cgp_of(replay: Replay, mover: int, racks: Sequence[bytes], choice: Choice) -> str:
    state, tiles, scores = replay.state, replay.ruleset.tiles, replay.scores
    others = "/".join(map(tiles.write, [*racks[mover + 1 :], *racks[:mover]]))
    points = "/".join(map(str, [*scores[mover:], *scores[:mover], 0][: max(len(scores), 2)]))
    operations = write_operations(choice.operations[0])
    tail = f"/{others} {points} {state.countdown.scoreless_turns}{operations}"
    return write_cgp(state.board, racks[mover], tiles, tail)
