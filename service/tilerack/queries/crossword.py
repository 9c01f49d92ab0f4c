"""What words fill this crossword, or one of this size?"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from tilerack.catalog.catalog import Catalog
from tilerack.errors import TilerackError, Warnings, quote
from tilerack.formats.racks import read_word
from tilerack.game.seeded_random import SeededRandom
from tilerack.game.tiles import TileSet
from tilerack.lexicon.pairing import Pairing
from tilerack.puzzles.crossword.clues import clue_for
from tilerack.puzzles.crossword.designing import fill_any, misfit
from tilerack.puzzles.crossword.filling import Filler
from tilerack.puzzles.crossword.grid import Crossword, Run
from tilerack.puzzles.crossword.ipuz import write_ipuz
from tilerack.puzzles.crossword.rows import read_crossword
from tilerack.puzzles.crossword.stuck import has_too_few_words, runs_to_blame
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
_BETWEEN_WORDS = re.compile(r"[\s,.'’!?&-]")


def fill(catalog: Catalog, request: checked.FillRequest, budget: Budget) -> types.FillAnswer:
    warnings: Warnings = []
    pairing = vocabulary(catalog.pairing_for(request, budget), request, warnings)
    tiles, lexicon = pairing.ruleset.tiles, pairing.lexicon
    if ("grid" in request) == ("size" in request):
        detail = "Give a grid or a size" + ", and not both" * ("grid" in request) + "."
        raise TilerackError("invalid_request", detail, "grid")
    given = read_crossword(request["grid"], tiles, warnings) if "grid" in request else None
    run = _run_at(request, given)
    known = select(Conditions(), lexicon, request.get("min_rating"))
    lowest_rank = lexicon.ranks_between(*known.ratings).start if known.ratings else 0
    check_effort(request["effort"], budget)
    pace(steps := request["effort"] * STEPS_PER_EFFORT)
    seed = SeededRandom("fill", written_seed := str(request.get("seed", ""))).bits()
    filler = Filler(pairing, lowest_rank, seed, budget, steps)

    themes = _read_themes(request, tiles)
    with by_tiles(catalog, pairing, request, warnings):
        if given and not themes:
            is_filled = filler.fill(given, given.whole_runs, steps, relatives=True)
        else:
            is_filled = fill_any(filler, given, themes, request.get("size", 0), written_seed)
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
    if run:
        wanted = request["offset"] + request["limit"]
        found, answer["complete"] = filler.options(run, wanted) if is_filled else ([], is_proven)
        budget.spend(_STEPS_PER_OPTION * len(found))
        answer["options"] = [rated_word(pairing, word) for word in found[request["offset"] :]]
    if not is_filled:
        blamed = runs_to_blame(filler, pairing, known)
        answer["stuck"] = [{**_place(run), "detail": detail} for run, detail in blamed]
        return answer
    filler.improve()
    filled = filler.filled()
    budget.spend(_STEPS_PER_WORD * len(filled.runs))
    answer["grid"] = filled.write(tiles)
    answer["words"] = words = [_entry(run, filled, pairing) for run in filled.runs]
    if request["with_ipuz"]:
        answer["ipuz"] = write_ipuz(filled, [word.get("clue") for word in words], tiles.alphabet)
    return answer


def _read_themes(request: checked.FillRequest, tiles: TileSet) -> list[bytes]:
    """A phrase loses its spaces and punctuation, as in any crossword."""
    written = request.get("theme", [])
    texts = written.split(",") if isinstance(written, str) else written
    words = []
    for text in filter(str.strip, texts):
        if not (joined := _BETWEEN_WORDS.sub("", text)):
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


def _entry(run: Run, filled: Crossword, pairing: Pairing) -> types.CrosswordWord:
    word = run.read(filled.cells)
    entry: types.CrosswordWord = {**_place(run), **rated_word(pairing, word)}
    if clue := clue_for(pairing, word):
        entry["clue"] = clue
    if base := pairing.lexicon.base(pairing.to_letters(word)):
        entry["base"] = base
    return entry
