"""A crossword in .puz, which is Across Lite's format."""

import re
import struct
from collections.abc import Mapping, Sequence

import puz

from tilerack.errors import TilerackError, plural, quote
from tilerack.game.alphabet import Alphabet
from tilerack.game.ruleset import BLOCKED
from tilerack.game.tiles import EMPTY
from tilerack.puzzles.crossword.grid import BLOCK, Crossword
from tilerack.puzzles.crossword.saved import ABOUT, Saved, numbered_runs

_NOT_LATIN_1 = re.compile("[^\0-\xff]")
# The format says Latin-1, but programs on Windows have put their quotes and dashes in it.
_WINDOWS = {c: bytes([c]).decode("cp1252", "replace") for c in range(0x80, 0xA0)}
# Phones type these unasked, and they are not worth a version that some apps garble.
_PLAIN = str.maketrans(dict(zip("‘’“”–—…", ["'", "'", '"', '"', "-", "--", "..."], strict=True)))
_INSTEAD = "Save the puzzle as ipuz instead."


def write_puz(
    crossword: Crossword, clues: Sequence[str | None], about: Mapping[str, str], alphabet: Alphabet
) -> bytes:
    """A tile such as CH is a rebus, and an empty cell in no run is a block."""
    names = [puz.BLACKSQUARE if c in (BLOCK, EMPTY) else alphabet.name(c) for c in crossword.cells]
    texts = [*about.values(), *(clue or "" for clue in clues)]
    if not _NOT_LATIN_1.search("".join(texts).translate(_PLAIN)):
        texts = [text.translate(_PLAIN) for text in texts]
    letters, text = "".join(names), "".join(texts)
    if letter := _NOT_LATIN_1.search(letters):
        raise _unwritable(f"The grid of a .puz file cannot hold {letter[0]}.")
    if "\0" in text:
        raise _unwritable("The text of a .puz file cannot hold the character U+0000.")
    if (wide := _NOT_LATIN_1.search(text)) and not letters.isascii():
        accented = next(each for each in letters if not each.isascii())
        both = f"{accented} in its grid and {quote(wide[0])} in its text"
        raise _unwritable(f"A .puz file cannot have both {both}.")
    puzzle = puz.Puzzle("2.0" if wide else "1.3")  # The later is in UTF-8, but fewer apps read it.
    puzzle.height, puzzle.width = crossword.rows, crossword.cols
    puzzle.solution = "".join(name[0] for name in names)
    puzzle.fill = re.sub(r"[^.]", puz.BLANKSQUARE, puzzle.solution)
    puzzle.clues = texts[len(about) :]
    for field, value in zip(about, texts, strict=False):
        setattr(puzzle, field, value)
    for at, name in enumerate(names):
        if len(name) > 1:
            puzzle.rebus().add_rebus_squares(at, name)
    return bytes(puzzle.tobytes())


def _unwritable(cause: str) -> TilerackError:
    return TilerackError("unknown_letter", f"{cause} {_INSTEAD}", "with_puz")


def read_puz(data: bytes) -> Saved:
    """The solution, and not what a solver has put in so far."""
    try:
        puzzle = puz.load(data)
        names = list(puzzle.solution)
        for at in puzzle.rebus().get_rebus_squares() if puzzle.has_rebus() else ():
            names[at] = puzzle.rebus().get_rebus_solution(at)
        rows = [names[at : at + puzzle.width] for at in range(0, len(names), puzzle.width)]
    except (puz.PuzzleFormatError, struct.error, LookupError, ValueError):
        raise TilerackError("invalid_file", "this .puz file is damaged or cut short.") from None
    if puzzle.is_solution_locked():
        detail = "the solution in this .puz file is scrambled. Unlock it with its key first."
        raise TilerackError("invalid_file", detail)
    has_letters = puzzle.solution_state != puz.SolutionState.NotProvided

    def cell(name: str) -> str:
        if name in (puz.BLACKSQUARE, puz.BLACKSQUARE2):
            return BLOCKED
        return name if has_letters and name not in ("-", " ", "?", "\0") else "."

    cells = [list(map(cell, row)) for row in rows]
    if len(runs := numbered_runs(cells)) != len(puzzle.clues):
        detail = f"this .puz file has {plural(len(puzzle.clues), 'clue')} for its {len(runs)} runs."
        raise TilerackError("invalid_file", detail)
    clues = {str(run): c.translate(_WINDOWS) for run, c in zip(runs, puzzle.clues, strict=True)}
    about = {field: getattr(puzzle, field).translate(_WINDOWS) for field in ABOUT}
    marks = puzzle.extensions.get(puz.Extensions.Markup, b"")
    return Saved(cells, clues, about, any(mark & puz.GridMarkup.Circled for mark in marks), {})
