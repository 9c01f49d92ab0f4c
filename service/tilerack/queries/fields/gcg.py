"""Games to and from GCG, the game record."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any, cast

import orjson

from tilerack.catalog.catalog import Catalog
from tilerack.catalog.choice import Choice, choices_of, wordlist_named
from tilerack.catalog.official import OFFICIAL
from tilerack.catalog.ruleset_files import DEFAULT_RULESET
from tilerack.contract.openapi import check_in_gcg
from tilerack.errors import TilerackError, Warnings, quote
from tilerack.formats.cgp import Cgp
from tilerack.game.challenges import VOID
from tilerack.game.notation import Notation
from tilerack.game.oddities import check_supply
from tilerack.game.referee import IllegalPlayError
from tilerack.gcg import recorded
from tilerack.gcg.reader import Gcg, bad_gcg, read_gcg
from tilerack.gcg.writer import write_gcg
from tilerack.queries.fields.games import (
    STEPS_PER_TURN,
    Opened,
    Overrides,
    as_played,
    paid_turns,
    start,
)
from tilerack.records.imported import ImportedGame
from tilerack.records.replay import Replay
from tilerack.records.saved import FORFEITS, NO_SEED, VERSION, BadTurnError, SavedGame
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types

_PRAGMAS = {"lex": "lexicon", "bdn": "board-layout", "ld": "tile-distribution", "var": "game-type"}
_PLAYED_WITH = "#played-with "
_STEPS_PER_CHARACTER, _LONGEST_NICKNAME = 30, 200


def as_gcg(choice: Choice, replay: Replay) -> str:
    saved, pragmas = replay.saved, replay.saved.get("pragmas", [])
    operations, is_whole = choice.operations
    settings = {_PRAGMAS[code]: operations[code] for code in ("ld", "bdn") if code in operations}
    names = [p.removeprefix(_PLAYED_WITH) for p in pragmas if p.startswith(_PLAYED_WITH)]
    if lexicon := next(filter(OFFICIAL.fullmatch, [*names, str(saved["wordlist"])]), None):
        settings = {"lexicon": lexicon, **settings}
    ours: dict[str, object] = {"version": saved["version"], "wordlist": saved["wordlist"]}
    is_told = is_whole and operations.keys() <= _PRAGMAS.keys()
    if not is_told or _is_official(choice.wordlist, choice.catalog):
        ours["ruleset"] = saved["ruleset"]
    if saved["seed"] != NO_SEED and (not replay.is_over or replay.open_to_challenge):
        ours["seed"] = saved["seed"]
    if saved["challenge_rule"] != VOID:
        ours["challenge-rule"] = saved["challenge_rule"]
    return write_gcg(replay, settings, ours)


def imported_game(
    catalog: Catalog,
    text: str,
    given: Overrides,
    budget: Budget,
    notation: Notation,
    warnings: Warnings,
) -> Opened:
    budget.spend(_STEPS_PER_CHARACTER * len(text))
    gcg = read_gcg(text)
    choice = _choice_of(catalog, gcg, given, budget)
    replay = start(choice, _header(choice, gcg, given), budget)
    game = replay.state
    assert isinstance(game, ImportedGame)
    for line in gcg.lines:
        try:
            recorded.check_letters(line.turn, game.ruleset, catalog.rulesets)
        except BadTurnError as error:
            raise bad_gcg(line.number, error.detail) from None
    for turn, line in zip(paid_turns(replay, budget), gcg.lines, strict=True):
        budget.spend(4 * STEPS_PER_TURN)
        try:
            recorded.complete(line, game, replay.last_play, notation, warnings)
            replay.apply(turn)
        except (BadTurnError, IllegalPlayError, TilerackError) as error:
            raise bad_gcg(line.number, error.detail) from None
    if any(racks := recorded.last_racks(gcg, game, warnings)):
        (replay.turns[-1] if replay.turns else replay.saved)["racks"] = racks
        game.show(racks)
    check_supply(game.board.squares, replay.ruleset.tiles, warnings)
    recorded.warn_of_leftovers(game, warnings)
    check_in_gcg("SavedGame", replay.saved)
    ours = _as_our_own(replay, budget) if "tilerack-seed" in gcg.settings else None
    return Opened(choice, ours or replay)


def wordlist_of_record(catalog: Catalog, gcg: Gcg) -> types.WordlistChoice:
    if (own := _own_pragma(gcg, "wordlist", "WordlistChoice")) is not None:
        return as_played(own, catalog)
    return wordlist_named(gcg.settings.get("lexicon") or None, catalog, "gcg")


def _choice_of(catalog: Catalog, gcg: Gcg, given: Overrides, budget: Budget) -> Choice:
    """What the request gives overrides the record's pragmas."""
    own_rules = _own_pragma(gcg, "ruleset", "RulesetChoice")
    operations = {
        code: gcg.settings[name] for code, name in _PRAGMAS.items() if gcg.settings.get(name)
    }
    wordlist, ruleset = choices_of(
        Cgp([], [], [], 0, operations, ""),
        given.wordlist or wordlist_of_record(catalog, gcg),
        own_rules if given.ruleset is None else given.ruleset,
        catalog,
        budget,
        "gcg",
    )
    if ruleset is None and "tilerack-wordlist" in gcg.settings and _is_official(wordlist, catalog):
        ruleset = DEFAULT_RULESET  # 1.0.0 took such a list for English, and so named no tiles.
    return Choice(catalog, wordlist, ruleset, budget)


def _header(choice: Choice, gcg: Gcg, given: Overrides) -> SavedGame:
    lexicon, seats = gcg.settings.get("lexicon", ""), range(len(gcg.names))
    if lexicon.lower() not in ("", str(choice.wordlist).lower()):
        gcg.pragmas[:] = dict.fromkeys([*gcg.pragmas, _PLAYED_WITH + lexicon])
    seeds = given.seed, _own_pragma(gcg, "seed", "Seed"), NO_SEED
    rule = given.challenge_rule or gcg.settings.get("tilerack-challenge-rule", VOID).strip('"')
    names = _own_pragma(gcg, "players", "Players") or []
    return {
        "version": _version_of(gcg, choice.catalog),
        "players": names if len(names) == len(seats) else [gcg.names[seat] for seat in seats],
        "nicknames": [gcg.nicknames[seat][:_LONGEST_NICKNAME] for seat in seats],
        "seed": next(str(each) for each in seeds if each is not None),
        "challenge_rule": cast("types.ChallengeRule", rule),  # The whole game is checked later.
        "wordlist": choice.wordlist,
        "ruleset": choice.spell_out(),
        "imported": True,
        "pragmas": gcg.pragmas,
        "turns": [line.turn for line in gcg.lines],
    }


def _is_official(wordlist: types.WordlistChoice, catalog: Catalog) -> bool:
    base = catalog.base_of(wordlist)
    return base is not None and catalog.wordlist(base).is_official


def _version_of(gcg: Gcg, catalog: Catalog) -> int:
    """The release that wrote version 1 did not say so, and its records are told by their header."""
    if stated := gcg.settings.get("tilerack-version"):
        if stated not in map(str, range(1, VERSION + 1)):
            detail = f"#tilerack-version is {quote(stated)}, and this server reads up to {VERSION}."
            raise TilerackError("invalid_gcg", detail, "gcg")
        return int(stated)
    names_our_list = gcg.has_lexicon_after_players and gcg.settings["lexicon"] in catalog.wordlists
    is_ours = any(name.startswith("tilerack-") for name in gcg.settings)
    return 1 if is_ours or (names_our_list and "character-encoding" in gcg.settings) else VERSION


def _own_pragma(gcg: Gcg, name: str, schema: str) -> Any:
    if not (text := gcg.settings.get(f"tilerack-{name}")):
        return None
    try:
        return check_in_gcg(schema, orjson.loads(text))
    except orjson.JSONDecodeError:
        raise TilerackError("invalid_gcg", f"#tilerack-{name} is not JSON.", "gcg") from None


def _as_our_own(imported: Replay, budget: Budget) -> Replay | None:
    """A game that we wrote goes on just as it would have, if its seed still accounts for it."""
    saved, turns = imported.saved.copy(), [t.copy() for t in imported.turns if "tiles" not in t]
    saved["turns"] = turns
    del saved["imported"]
    saved.pop("racks", None)
    for turn in turns:
        turn.pop("recorded", None)
        turn.pop("racks", None)
    with suppress(BadTurnError, IllegalPlayError):
        replay = Replay(saved, imported.ruleset)
        for turn in paid_turns(replay, budget):
            if turn["type"] in FORFEITS:
                turn["rack"] = replay.ruleset.tiles.write(replay.state.racks[turn["player"]])
            replay.apply(turn)
        racks = zip(imported.state.racks, replay.state.racks, strict=True)
        if replay.scores == imported.scores and (replay.is_over or all(a == b for a, b in racks)):
            return replay
    return None
