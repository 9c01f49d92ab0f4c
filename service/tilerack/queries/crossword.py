"""What words fill this crossword, or one of this size?"""

from __future__ import annotations

from base64 import b64encode
from typing import TYPE_CHECKING

from tilerack.catalog.catalog import Catalog
from tilerack.errors import TilerackError, Warnings, plural, quote, warning
from tilerack.formats.racks import read_word
from tilerack.game.seeded_random import SeededRandom
from tilerack.game.tiles import EMPTY, TileSet
from tilerack.lexicon.pairing import Pairing
from tilerack.lexicon.reading.word_list import BETWEEN_WORDS
from tilerack.puzzles.crossword.breakfast import fit_for_breakfast
from tilerack.puzzles.crossword.clues import clue_for
from tilerack.puzzles.crossword.designing import fill_any, misfit
from tilerack.puzzles.crossword.editing import Editor, blocks_of
from tilerack.puzzles.crossword.filling import Filler
from tilerack.puzzles.crossword.grid import Crossword, Run
from tilerack.puzzles.crossword.ipuz import write_ipuz
from tilerack.puzzles.crossword.layouts import most_words
from tilerack.puzzles.crossword.rows import read_crossword
from tilerack.puzzles.crossword.saved import ABOUT
from tilerack.puzzles.crossword.stuck import has_too_few_words, runs_to_blame
from tilerack.puzzles.crossword.variety import MOST_CELLS, fill_in_turn
from tilerack.queries.fields.answers import new_answer, rated_word
from tilerack.queries.fields.letters import by_tiles
from tilerack.queries.fields.selection import select, vocabulary
from tilerack.words.conditions import Conditions
from tilerack.work.budget import STEPS_PER_EFFORT, Budget, check_effort, pace

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked

_STEPS_PER_WORD = 2500  # To write it out, with its clue.
_STEPS_PER_OPTION = 300
_STEPS_PER_CHARACTER = 30  # A .puz file has checksums of its text.


def fill(catalog: Catalog, request: checked.FillRequest, budget: Budget) -> types.FillAnswer:
    warnings: Warnings = []
    pairing = vocabulary(catalog.pairing_for(request, budget), request, warnings)
    tiles, lexicon = pairing.ruleset.tiles, pairing.lexicon
    if request.keys() >= {"grid", "size"} or request.keys().isdisjoint(("grid", "size", "near")):
        detail = "Give a grid or a size" + ", and not both" * ("grid" in request) + "."
        raise TilerackError("invalid_request", detail, "grid")
    given = read_crossword(request["grid"], tiles, warnings) if "grid" in request else None
    if not (given or "near" in request or request["offensive"]):
        pairing = fit_for_breakfast(pairing)
    near = _read_near(request, given, tiles)
    given = given or (near and blocks_of(near))
    run = _run_at(request, given)
    known = select(Conditions(), lexicon, request.get("min_rating"))
    lowest_rank = lexicon.ranks_between(*known.ratings).start if known.ratings else 0
    check_effort(request["effort"], budget)
    pace(steps := request["effort"] * STEPS_PER_EFFORT)
    seed, themes = str(request.get("seed", "")), _read_themes(request, tiles)

    def new_filler(bits: int, steps: int) -> Filler:
        setting = pairing, lowest_rank, bits, budget, steps
        return Editor(near, *setting) if near else Filler(*setting)

    def find(filler: Filler) -> bool:
        if given and not themes:
            return filler.fill(given, given.whole_runs, filler.steps_left, relatives=True)
        if given and isinstance(filler, Editor) and filler.fill_round(given, themes):
            return True
        return fill_any(filler, given, themes, request.get("size", 0), seed)

    # A new grid with no theme has variety of its own.
    empty = given.cells.count(EMPTY) if given else request["size"] ** 2 * bool(themes)
    is_in_turn = seed and 0 < empty <= MOST_CELLS and not (near or run)
    with by_tiles(catalog, pairing, request, warnings):
        if given:
            _check_lengths(themes, given, tiles, "the grid" if "grid" in request else "near")
        if is_in_turn:
            filler, is_filled = fill_in_turn(new_filler, find, seed, steps)
        else:
            is_filled = find(filler := new_filler(SeededRandom("fill", seed).bits(), steps))
    if given and not themes:
        is_proven = bool(filler.proven)
    else:  # Only some of the grids were tried.
        shape = given or request["size"]
        is_proven = not is_filled and has_too_few_words(shape, themes, pairing, known, budget)
    answer: types.FillAnswer = {
        **new_answer(pairing, warnings),
        "filled": is_filled,
        "proven": is_proven,
        "grid": filler.crossword.write(tiles),
        "words": [],
    }
    if is_filled and near:  # Its options are counted from the finished fill.
        filler.improve()
    if run:
        found = _options(filler, run, request) if is_filled else ([], is_proven)
        answer["options"], answer["complete"] = found
    if not is_filled:
        blamed = runs_to_blame(filler, pairing, known)
        answer["stuck"] = [{**_place(run), "detail": detail} for run, detail in blamed]
        return answer
    if isinstance(filler, Editor):
        _warn_of_unlisted(filler, warnings)
    elif not is_in_turn:
        filler.improve()
    filled = filler.filled()
    if not given:
        _warn_of_many_words(filled, warnings)
    budget.spend(_STEPS_PER_WORD * len(filled.runs))
    answer["grid"] = filled.write(tiles)
    own_clues = _read_clues(request, tiles, budget)
    answer["words"] = [_entry(run, filled, pairing, own_clues) for run in filled.runs]
    clues = [word.get("clue") for word in answer["words"]]
    about: dict[str, str] = {field: request[field] for field in ABOUT if field in request}
    if request["with_ipuz"]:
        answer["ipuz"] = write_ipuz(filled, clues, about, tiles.alphabet)
    if request["with_puz"]:
        from tilerack.puzzles.crossword.puz import write_puz  # It would slow every command's start.

        budget.spend(
            _STEPS_PER_CHARACTER * sum(len(text or "") for text in [*clues, *about.values()])
        )
        answer["puz"] = b64encode(write_puz(filled, clues, about, tiles.alphabet)).decode()
    return answer


def _read_near(
    request: checked.FillRequest, given: Crossword | None, tiles: TileSet
) -> Crossword | None:
    if "near" not in request:
        return None
    near = read_crossword(request["near"], tiles, [], "near")
    if not (given or "size" in request):
        return near
    rows, cols = (given.rows, given.cols) if given else (request["size"], request["size"])
    if (near.rows, near.cols) != (rows, cols):
        detail = (
            f"near is {near.rows} by {near.cols}, and the grid is {rows} by {cols}. Give an earlier"
            " fill of the same size, or leave near out."
        )
        raise TilerackError("wrong_size", detail, "near")
    return near


def _warn_of_many_words(design: Crossword, warnings: Warnings) -> None:
    if (count := len(design.runs)) > (most := most_words(design.rows)):
        detail = (
            f"The grid has {count} words, since none with a newspaper's {most} or fewer was filled."
            " More effort, fewer theme words or a lower min_rating would help."
        )
        warnings.append(warning("many_words", detail))


def _warn_of_unlisted(editor: Editor, warnings: Warnings) -> None:
    if words := editor.unlisted():
        named = ", ".join(editor.pairing.ruleset.tiles.alphabet.texts(words))
        detail = (
            "These words of near are not in the list, or are left out by min_rating or offensive,"
            f" so they were replaced: {named}. To keep one, write it into the grid."
        )
        warnings.append(warning("not_words", detail))


def _options(
    filler: Filler, run: Run, request: checked.FillRequest
) -> tuple[list[types.FillOption], bool]:
    wanted, pairing = request["offset"] + request["limit"], filler.pairing
    options: list[types.FillOption]
    if isinstance(filler, Editor):
        counted, is_complete = filler.nearest_options(run, wanted)
        options = [{**rated_word(pairing, word), "changes": count} for word, count in counted]
    else:
        words, is_complete = filler.options(run, wanted)
        options = [{**rated_word(pairing, word)} for word in words]
    filler.budget.spend(_STEPS_PER_OPTION * len(options))
    return options[request["offset"] :], is_complete


def _read_clues(request: checked.FillRequest, tiles: TileSet, budget: Budget) -> dict[str, str]:
    """By the word as an answer writes it."""
    clues: dict[str, str] = {}
    for written, clue in request.get("clues", {}).items():
        budget.spend(_STEPS_PER_OPTION + _STEPS_PER_CHARACTER * len(written))
        word = _joined(written, tiles).replace("[", "").replace("]", "")
        if clues.setdefault(word, clue) != clue:
            raise TilerackError("invalid_request", f"clues has two for {quote(word)}.", "clues")
    return clues


def _check_lengths(themes: list[bytes], given: Crossword, tiles: TileSet, name: str) -> None:
    lengths = {len(run.cells) for run in given.runs}
    for word in themes:
        if len(word) not in lengths:
            raise misfit(
                f"{tiles.alphabet.text(word)} has {plural(len(word), tiles.alphabet.unit)}, and no"
                f" run of {name} has that many cells."
            )


def _joined(phrase: str, tiles: TileSet) -> str:
    """Folded, and without its spaces and punctuation, as in any crossword."""
    return BETWEEN_WORDS.sub("", tiles.alphabet.fold(phrase).replace("&", " "))


def _read_themes(request: checked.FillRequest, tiles: TileSet) -> list[bytes]:
    written = request.get("theme", [])
    texts = written.split(",") if isinstance(written, str) else written
    words = []
    for text in filter(str.strip, texts):
        if not (joined := _joined(text, tiles)):
            raise misfit(f"The theme word {quote(text)} has no letters.")
        words.append(read_word(joined, tiles, "theme"))
    return list(dict.fromkeys(words))


def _run_at(request: checked.FillRequest, given: Crossword | None) -> Run | None:
    if "at" not in request:
        return None
    if not given or request.get("theme"):
        detail = "at needs a grid, with any theme words written into it."
        raise TilerackError("invalid_request", detail, "at")
    row, col, direction = request["at"]["row"], request["at"]["col"], request["at"]["direction"]
    cell = row * given.cols + col if 0 <= col < given.cols else -1
    for run in given.runs:
        if run.direction == direction and cell in run.cells:
            return run
    detail = f"No run goes {direction} through row {row}, col {col} of the grid."
    raise TilerackError("no_run", detail, "at")


def _place(run: Run) -> types.NumberedRun:
    return {"number": run.number, "row": run.row, "col": run.col, "direction": run.direction.value}


def _entry(
    run: Run, filled: Crossword, pairing: Pairing, own_clues: dict[str, str]
) -> types.CrosswordWord:
    word = run.read(filled.cells)
    entry: types.CrosswordWord = {**_place(run), **rated_word(pairing, word)}
    own = own_clues.get(pairing.ruleset.tiles.alphabet.text(word))
    if clue := clue_for(pairing, word) if own is None else own:
        entry["clue"] = clue
    if base := pairing.lexicon.base(pairing.to_letters(word)):
        entry["base"] = base
    return entry
