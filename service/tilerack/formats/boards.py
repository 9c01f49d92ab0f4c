"""The one reader for every way that boards and grids are written."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from tilerack.errors import TilerackError, Warnings, plural
from tilerack.formats.bare_tiles import only_reading
from tilerack.formats.typed import WrittenBoard as WrittenBoard
from tilerack.formats.typed import WrittenRow, as_rows
from tilerack.game.board import Board
from tilerack.game.constants import MAX_SIDE
from tilerack.game.ruleset import BLOCKED
from tilerack.game.tiles import EMPTY, EMPTY_MARKS, UNREADABLE, TileSet, split_row

T = TypeVar("T")


def read_board(
    written: WrittenBoard,
    tile_set: TileSet,
    size: tuple[int, int] | None,
    field: str,
    warnings: Warnings,
) -> Board:
    """Read a board of the given size, or of any. Lower case is left for `case.settle`."""
    lines = written.split("\n") if isinstance(written, str) else written
    if size and len(lines) == size[0] and (squares := _read_ordinary(lines, tile_set, size[1])):
        return Board(*size, squares)
    if size:
        rows = as_rows(written, size, tile_set.alphabet, field, warnings)
    else:
        rows = split_lines(written) if isinstance(written, str) else written
    height = len(rows)
    if size and height != size[0]:
        detail = f"The {field} has {plural(height, 'row')}, but the ruleset's board is {_by(size)}."
        raise TilerackError("wrong_size", detail, field)
    width = size[1] if size else len(rows[0]) if rows else 0
    if max(height, width) <= MAX_SIDE and (squares := _read_ordinary(rows, tile_set, width)):
        return Board(height, width, squares)

    def tile_of(text: str) -> int:
        if text == BLOCKED:
            detail = "Only a ruleset's layout marks blocked squares. Write '.' here."
            raise TilerackError("unknown_letter", detail)
        return EMPTY if text in EMPTY_MARKS else tile_set.read(text, field)

    read: list[bytes] = []
    for at, row in enumerate(rows[:MAX_SIDE]):
        read.append(bytes(_read_row(_fitted(row, at, size, tile_set, field), at, tile_of, field)))
        width = size[1] if size else len(read[0])
        if len(read[at]) != width:
            wanted = f"the ruleset's board is {_by(size)}" if size else f"row 0 has {width}"
            detail = f"Row {at} of the {field} has {plural(len(read[at]), 'square')}, and {wanted}."
            raise TilerackError("wrong_size", detail + _hint(row, tile_set), field)
    _check_size(height, width, field)
    return Board(height, width, b"".join(read))


def read_cells(written: WrittenBoard, tile_set: TileSet, field: str) -> list[list[bytes]]:
    """A grid whose cells may each hold several letters, or none. Case means nothing."""

    def letters_of(text: str) -> bytes:
        text = text.removeprefix("[").removesuffix("]")
        return b"" if text in EMPTY_MARKS else tile_set.alphabet.spell(text, field)

    rows = split_lines(written) if isinstance(written, str) else written
    cells = [_read_row(row, at, letters_of, field) for at, row in enumerate(rows[:MAX_SIDE])]
    width = len(cells[0]) if cells else 0
    for at, row in enumerate(cells):
        if len(row) != width:
            count = plural(len(row), "cell")
            detail = f"Row {at} of the {field} has {count}, and row 0 has {width}."
            hint = " A cell of several letters goes in brackets: [QU]." * isinstance(rows[at], str)
            raise TilerackError("wrong_size", detail + hint, field)
    _check_size(len(rows), width, field)
    return cells


def _check_size(height: int, width: int, field: str) -> None:
    if not (0 < height <= MAX_SIDE and 0 < width <= MAX_SIDE):
        detail = f"The {field} is {_by((height, width))}. Each side may be 1 to {MAX_SIDE}."
        raise TilerackError("wrong_size", detail, field)


def _by(size: tuple[int, int]) -> str:
    return f"{size[0]} by {size[1]}"


def _hint(row: WrittenRow, tile_set: TileSet) -> str:
    if not isinstance(row, str):
        return ""
    hint = " Each '.' or space is one empty square."
    if compounds := tile_set.alphabet.compounds:
        hint += f" A tile of several letters goes in brackets: [{compounds[0]}]."
    return hint


def split_lines(text: str) -> list[str]:
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").strip("\n")
    return lines.split("\n") if lines else []


def _read_ordinary(rows: Sequence[WrittenRow], tile_set: TileSet, width: int) -> bytes | None:
    """The quick way, for rows of one ASCII character a square."""
    try:
        squares = "".join(rows).encode("ascii").translate(tile_set.ascii_squares)  # type: ignore[arg-type]
    except (TypeError, UnicodeEncodeError):
        return None
    return squares if UNREADABLE not in squares and set(map(len, rows)) == {width} else None


def _fitted(
    row: WrittenRow, at: int, size: tuple[int, int] | None, tile_set: TileSet, field: str
) -> WrittenRow:
    """A row that is too long may end in spare commas, or have tiles of several letters bare."""
    if not size or len(row) <= size[1]:
        return row
    if not isinstance(row, str):
        is_spare = all(cell is not None and not cell.strip() for cell in row[size[1] :])
        return row[: size[1]] if is_spare else row
    if not tile_set.alphabet.compounds:
        return row
    try:
        return only_reading(list(split_row(row.rstrip("\r\n"), field)), size[1], tile_set) or row
    except TilerackError as error:
        raise TilerackError(error.code, f"Row {at} of the {field}: {error.detail}", field) from None


def _read_row(row: WrittenRow, at: int, read: Callable[[str], T], field: str) -> list[T]:
    cells: list[T] = []
    try:
        for cell in split_row(row.rstrip("\r\n"), field) if isinstance(row, str) else row:
            cells.append(read((cell or "").strip(" ")))
    except TilerackError as error:
        detail = f"Row {at}, col {len(cells)} of the {field}: {error.detail}"
        raise TilerackError(error.code, detail, field) from None
    return cells
