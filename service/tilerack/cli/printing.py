"""Answers for people to read."""

from __future__ import annotations

import re
import shutil
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, Any, cast

import orjson

from tilerack.errors import plural
from tilerack.formats.drawing import draw_text
from tilerack.game.constants import BLANK
from tilerack.game.notation import Notation
from tilerack.queries.fields.position import Position

if TYPE_CHECKING:
    from tilerack import types

_EXTRAS = (
    *("alphagram", "combinations", "bee", "pangram"),
    *("front_hooks", "back_hooks", "base", "definition"),
)
_DEEDS = {
    "play": "plays {play} for {score}",
    "exchange": "exchanges",
    "pass": "passes",
    "withdrawal": "is challenged, and takes the play back",
    "challenge": "is challenged, but the play stands, and gains {score}",
    "lost_turn": "challenges in vain, and loses the turn",
    "resignation": "resigns",
}
_METHODS = {
    "simulation": "These are estimates, by simulation.",
    "pre_endgame": "These were weighed over the possible draws.",
    "endgame": "The endgame is not proven. More --effort, or --limit 1, may prove it.",
}


def words(answer: types.WordsAnswer) -> str:
    """Grouped by length if they come that way, and otherwise one a line with what they sort by."""
    found, total = answer["words"], answer["total"]
    if "brief" in answer:
        return "\n".join(map(str, found))
    lengths = [length for length, _ in groupby(word["length"] for word in found)]
    if extras := [field for field in _EXTRAS if any(field in word for word in found)]:
        rows = [[word["word"], *(_cell(word.get(f, "")) for f in extras)] for word in found]
        lines = columns([["word", *(field.replace("_", " ") for field in extras)], *rows])
    elif len(lengths) == len(set(lengths)):
        lines = [
            wrapped(f"{length:>2}  ", (word["word"] for word in group))
            for length, group in groupby(found, lambda word: word["length"])
        ]
    else:
        lines = columns([[w["word"], w["score"], w.get("rating", "")] for w in found])
    shown = "" if len(found) == total else f"{len(found):,} of "
    return "\n".join([*lines, shown + plural(total, "word")])


def shortest_first(answer: types.WordsAnswer) -> str:
    """So that the longest words are the ones left on the screen."""
    length: Callable[[Any], int] = len if "brief" in answer else itemgetter("length")
    return words({**answer, "words": sorted(answer["words"], key=length)})


def word(answer: types.WordAnswer) -> str:
    verdict = "is" if answer["valid"] else "is not"
    lines = [
        f"{answer['word']} {verdict} in {answer['wordlist']}, {plural(answer['score'], 'point')}"
    ]
    if answer.get("offensive"):
        lines.append("It is marked as offensive.")
    for field in ("definition", "base", "rating", "anagrams", "front_hooks", "back_hooks"):
        if (value := answer.get(field, [])) != []:
            lines.append(f"{field.replace('_', ' ')}: {_cell(value)}")
    return "\n".join(lines)


def anagrams(answer: types.AnagramsAnswer) -> str:
    count = plural(len(answer["anagrams"]), "anagram")
    summary = count if answer["complete"] else f"{count}, and the list was cut"
    return "\n".join([*map(" ".join, answer["anagrams"]), summary])


def guesses(answer: types.GuessesAnswer) -> str:
    rows = [
        [each["word"], f"{each['bits']:.3f}", each["worst"], "yes" * each["possible"]]
        for each in answer["guesses"]
    ]
    table = columns([["guess", "bits", "worst", "possible"], *rows]) if rows else []
    return "\n".join([*table, f"{plural(answer['remaining'], 'answer')} left"])


def wheel(answer: types.WheelAnswer) -> str:
    return "\n".join(
        [
            *spaced_out(answer["grid"]),
            f"letters: {answer['letters']}",
            wrapped("words: ", (each["word"] for each in answer["words"])),
            wrapped("bonus: ", answer["bonus"] or ["none"]),
            *_definitions(answer["words"]),
        ]
    )


def bee(answer: types.BeeAnswer) -> str:
    found = answer["words"]
    by_points = groupby(found, itemgetter("bee"))
    return "\n".join(
        [
            f"letters: {answer['letters']}, with {answer['centre']} in the centre",
            *(
                wrapped(f"{points:>2}  ", (w["word"] + " (pangram)" * w["pangram"] for w in group))
                for points, group in by_points
            ),
            f"{plural(len(found), 'word')}, {plural(answer['total'], 'point')}",
            wrapped("bonus: ", answer["bonus"] or ["none"]),
            *_definitions(found),
        ]
    )


def ladder(answer: types.LadderAnswer) -> str:
    return _table(answer["words"], "definition") or "There is no ladder."


def judge(answer: types.JudgeAnswer) -> str:
    verdicts = (
        {**each, "valid": "valid" if each["valid"] else "not valid"} for each in answer["words"]
    )
    return _table(verdicts, "valid", "definition")


def feedback(answer: types.FeedbackAnswer) -> str:
    remark = "" if answer["valid"] else f"\n{answer['guess']} is not in {answer['wordlist']}."
    return f"{answer['guess']}:{answer['feedback']}{remark}"


def trace(answer: types.GridTraceAnswer) -> str:
    summary = f"{plural(answer['total'], 'word')}, {plural(answer['score'], 'point')}"
    return "\n".join(filter(None, [_table(answer["words"], "score", "definition"), summary]))


def wordlists(answer: types.WordlistsAnswer) -> str:
    rows = [
        [each["name"], f"{each['words']:,}", _cell(each["description"])]
        for each in answer["wordlists"]
    ]
    return "\n".join(columns(rows))


def rulesets(answer: types.RulesetsAnswer) -> str:
    return "\n".join(columns([[r["name"], _cell(r["description"])] for r in answer["rulesets"]]))


def as_json(answer: object) -> str:
    """For the answers that only a program has a use for."""
    return orjson.dumps(answer, option=orjson.OPT_INDENT_2).decode()


def _table(entries: Iterable[Mapping[str, object]], *fields: str) -> str:
    rows = [[_cell(each.get(field, "")) for field in ("word", *fields)] for each in entries]
    return "\n".join(columns(rows))


def _definitions(entries: Iterable[Mapping[str, Any]]) -> list[str]:
    """Lines for the words that have one, and for the other words that a move makes."""
    every = (each for entry in entries for each in (entry, *entry.get("words", ())))
    known = {each["word"]: _cell(each["definition"]) for each in every if "definition" in each}
    return columns([*known.items()])


def spaced_out(grid: list[str]) -> list[str]:
    rows = [re.findall(r"\[.*?]|.", row) for row in grid]
    width = max(len(square) for row in rows for square in row)
    return [" ".join(square.ljust(width) for square in row).rstrip() for row in rows]


def moves(answer: types.SolveAnswer, position: Position) -> str:
    """The board with the best move on it, and then the list."""
    found = answer["moves"]
    fields = ["score", "equity", "leave", "offensive", "definition"]
    fields = [field for field in fields if any(field in move for move in found)]
    rows = [[move["notation"], *(_cell(move.get(f, "")) for f in fields)] for move in found]
    lines = columns([["move", *fields], *rows]) if found else ["No move to list."]
    if "total" in answer:
        lines.append(f"{plural(answer['total'], 'move')} in all")
    return "\n".join([board_with_best(found, position), *lines])


def analysis(answer: types.AnalyzeAnswer, position: Position) -> str:
    """The same, and then any moves that were asked about."""
    is_endgame = answer["method"] == "endgame"

    def row(move: types.WeighedMove) -> list[object]:
        cells = [move["notation"], move["score"], move["leave"]]
        if is_endgame:
            result = {0: "loss", 0.5: "draw", 1: "win"}[move["win"]]
            return [*cells, result, f"{move['spread']:+}", ", ".join(move.get("line", [])[1:])]
        error = f" ± {100 * move['win_error']:.1f}" if "win_error" in move else ""
        return [*cells, f"{100 * move['win']:.1f}%{error}", f"{move['spread']:+.1f}"]

    header: list[object] = ["move", "score", "leave", "result" if is_endgame else "win", "spread"]
    header += ["then"] * is_endgame
    lines = columns([header, *map(row, answer["moves"]), *map(row, answer.get("plays", []))])
    if answer.get("plays"):
        lines.insert(1 + len(answer["moves"]), "asked about:")
    summary = _METHODS[answer["method"]] if not answer["proven"] else "The endgame is proven."
    if leaves := answer.get("opponent", {"leaves": []})["leaves"][:5]:
        likely = [f"{each['leave'] or 'nothing'} {100 * each['chance']:.0f}%" for each in leaves]
        summary += f"\nThe opponent most likely kept: {', '.join(likely)}."
    lines += [summary, *_definitions([*answer["moves"], *answer.get("plays", [])])]
    return "\n".join([board_with_best(answer["moves"], position), *lines])


def verdict(answer: types.CheckAnswer, position: Position) -> str:
    if not answer["legal"]:
        return f"Not legal. {answer['reason']['detail']}"
    move = answer["move"]
    rank = f", and ranks {move['rank']}" if "rank" in move else ""
    summary = f"{move['notation']} is legal for {plural(move['score'], 'point')}{rank}."
    return "\n".join([board_with_best([move], position), summary, *_definitions([move])])


def board(answer: types.BoardAnswer, position: Position) -> str:
    unseen = [f"{tile}{count}" for tile, count in answer["unseen"].items() if count]
    return "\n".join([board_with_best([], position), wrapped("unseen: ", unseen), answer["cgp"]])


def screenshot(answer: types.ScreenshotAnswer, position: Position) -> str:
    shown = answer["position"]
    is_changed = isinstance(rules := shown["ruleset"], dict) and "layout" in rules
    return "\n".join(
        [
            board_with_best([], position),
            f"game: {answer['ruleset']}{', with other premium squares' * is_changed}",
            f"rack: {shown['rack'] or 'none'}",
            *(doubt(each, position.notation) for each in answer["doubts"]),
        ]
    )


def doubt(found: types.Doubt, notation: Notation) -> str:
    if "rack" in found:
        place = f"tile {found['rack'] + 1} of the rack"
    else:
        place = notation.name((found["row"], found["col"]))
    return f"Check {place}. {found['detail']}"


def turn(saved: types.SavedTurn, name: str, notation: Notation) -> str:
    play = notation.rewrite(saved.get("notation", ""))
    deed = _DEEDS[saved["type"]].format(play=play, score=saved["score"])
    return f"{name} {deed}."


def board_with_best(found: Sequence[types.Turn | types.LastTurn], position: Position) -> str:
    numbers = position.ruleset.tiles.alphabet.numbers
    tiles = cast("list[types.Tile]", found[0].get("tiles", [])) if found else []
    best = {
        (tile["row"], tile["col"]): numbers[tile["letter"]] | (BLANK if tile["blank"] else 0)
        for tile in tiles
    }
    return draw_text(position.board.with_tiles(best), position.ruleset, position.notation, best)


def report(wordlist: types.WordlistSummary) -> str:
    account = wordlist["report"]
    lines = [
        f"{wordlist['name']}: {account['kept']:,} kept, {account['folded']:,} folded,"
        f" {account['skipped']:,} skipped (shape: {account['shape']}; {account['encoding']};"
        f" language: {wordlist['language']}; checksum {wordlist['checksum'][:16]})"
    ]
    if wordlist["words"] != account["kept"]:
        lines.append(f"  with its options, the list has {wordlist['words']:,} words")
    fates = {"folded": account["folded_by_reason"], "skipped": account["skipped_by_reason"]}
    for fate, entries in fates.items():
        for entry in entries:
            examples = ", ".join(f"{e['text']!r} (line {e['line']})" for e in entry["examples"])
            lines.append(f"  {fate} {entry['count']:,}, {entry['reason']}: {examples}")
    return "\n".join([*lines, *(f"  note: {note}" for note in account["notes"])])


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" * value
    return " ".join(value) if isinstance(value, list) else printable(str(value))


def wrapped(label: str, words: Iterable[str]) -> str:
    return textwrap.fill(
        " ".join(words),
        shutil.get_terminal_size().columns,
        initial_indent=label,
        subsequent_indent=" " * len(label),
        break_long_words=False,
    )


def columns(rows: Sequence[Sequence[object]]) -> list[str]:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, map(str, row), widths)).rstrip() for row in rows]


def printable(text: str) -> str:
    """So that a file cannot send a terminal its escape codes."""
    return "".join(character if character.isprintable() else " " for character in text)


FOR_PEOPLE: dict[str, Callable[[Any], str]] = {  # By command.
    **{each.__name__: each for each in (words, word, anagrams, guesses, wheel, bee, ladder, judge)},
    **{"feedback": feedback, "grid-trace": trace, "wordlists": wordlists, "rulesets": rulesets},
}
ON_A_BOARD: dict[str, Callable[..., str]] = {
    "solve": moves,
    "analyze": analysis,
    "check": verdict,
    "board": board,
}
