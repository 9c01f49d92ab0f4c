"""A board is the same however it is drawn or saved, or else the error names the cause."""

from contextlib import suppress

import pytest

from tests.client import board_with
from tilerack import TilerackError
from tilerack.cli.board_file import read_board_file

# Some rows start or end with the letter that labels them.
BOARD = board_with((0, 0, "AX"), (1, 1, "I"), (4, 12, "THE"), (7, 6, "CaT"), (14, 13, "GO"))
LETTERS, NUMBERS = [*"ABCDEFGHIJKLMNO"], [str(n) for n in range(1, 16)]
CELLS = [[square.strip(".") for square in row] for row in BOARD]
LINE, TEXT = "".join(BOARD), "\n".join(BOARD)


def marked(*signs):
    return [
        [cell or (*signs, ".", ".")[(r + c) % (len(signs) + 2)] for c, cell in enumerate(row)]
        for r, row in enumerate(CELLS)
    ]


def table(rows, between, edge=""):
    return "\n".join(edge + between.join(row) + edge for row in rows)


def drawings(rows, cols):
    head, rule = "   " + "".join(f"{name:>3}" for name in cols), "  +" + "-" * 45 + "+"

    def drawn(form, cells=BOARD, between="  "):
        pairs = zip(rows, cells, strict=True)
        return "\n".join(form.format(n=name, row=between.join(row)) for name, row in pairs)

    sheet = [["", *cols], *([name, *row] for name, row in zip(rows, CELLS, strict=True))]
    markdown = table([sheet[0], [":-:"] * 16, *sheet[1:]], " | ", "|")
    return {
        "plain": f"{head}\n" + drawn("{n:>2}   {row}"),
        "with no heading": drawn("{n:>2} {row}", between=""),
        "hard by the labels": drawn("{n}{row}", between=""),
        "in lower case": drawn("{n}: {row}").replace("B:", "b:"),
        "cut short": f"{head}\n" + drawn("{n:>2} {row}", [r.rstrip(".") for r in BOARD], " "),
        "on both sides": f"{head}\n{drawn('{n:>2}  {row}  {n}')}\n{head}",
        "on the right": f"{head}\n" + drawn("{row}  {n}"),
        "only a heading": f"{head}\n" + table(BOARD, "  "),
        "framed": "\n".join([head, rule, drawn("{n:>2}| {row} |{n}"), rule, head]),
        "in a box": f"{head}\n ┌───┐\n{drawn('{n:>2} │ {row} │')}\n └───┘",
        "ruled": f"{head}\n" + drawn("{n:>2} | {row} |\n   " + "+---" * 15, between=" | "),
        "with signs": f"{head}\n" + drawn("{n:>2}  {row}", marked(*"='\"-*")),
        "with names": f"{head}\n" + drawn("{n:>2}  {row}", marked("MT", "LD", "TW", "2L")),
        "with signs and spaces": drawn("{n:>2} {row}", marked(*"='\""), " ").replace(".", " "),
        "below a title": f"A game of 2\n\n{head}\n{drawn('{n:>2} {row}')}\n\nBag: 80",
        "beside the racks": f"{head}  -> Ann  AEINRST  12\n"
        + drawn("{n:>2}|{row} |  A E I", [r.replace(".", " ") for r in BOARD], " "),
        "markdown": f"## Game\n\n{markdown}\n",
        "markdown with no edges": table([sheet[0], ["---"] * 16, *sheet[1:]], " | "),
        **{f"sheet with {mark!r}": table(sheet, mark) for mark in ",;\t"},
        "sheet with a margin": table([["Game 3"], *(["", *r, ""] for r in sheet), [""] * 18], ","),
        "sheet with notes": table([[*row, "Notes"] for row in sheet], ","),
        "sheet cut short": "\n".join(",".join(row).rstrip(",") for row in sheet),
        "sheet with no heading": table(sheet[1:], ";"),
        "sheet with only a heading": table([cols, *CELLS], ","),
    }


FORMS = {
    **{f"French, {name}": text for name, text in drawings(LETTERS, NUMBERS).items()},
    **{f"English, {name}": text for name, text in drawings(NUMBERS, LETTERS).items()},
    "one line": LINE,
    "one line, ended": LINE + "\r\n",
    "one line of spaces": LINE.replace(".", " ") + "\n",
    **{f"squares with {mark!r}": mark.join(LINE) for mark in " ,;\t"},
    **{f"rows with {mark!r}": mark.join(BOARD) for mark in [*" ,|/", "\\n", ", "]},
    **{f"empty as {mark!r}": TEXT.replace(".", mark) for mark in "·•．・□\u3000"},
    "full width": "".join(chr(ord(c) + 0xFEE0) if c != "\n" else c for c in TEXT),
    "with ellipses": TEXT.replace("...", "…"),
    "coloured": TEXT.replace("X", "\x1b[1;31mX\x1b[0m"),
    "fenced": f"Here it is\n```text\n{TEXT}\n```\nThanks\n",
    "titled": f"Game with Ann\n\n{TEXT}\nRack: AEINRST\n",
    "indented": "".join(f"    {row}\n" for row in BOARD),
    "framed": f"+{'-' * 15}+\n{table(BOARD, '', '|')}\n+{'-' * 15}+",
    "with signs": table(marked(*"='^"), ""),
    "with names": table(marked("TW", "dl"), " "),
    "csv": table(CELLS, ",") + "\n",
    "csv below a title": "My game\n" + table(CELLS, '","', '"'),
    "tabs cut short": "".join("\t".join(row).rstrip() + "\n" for row in CELLS),
    "markdown": table([[" "] * 15, ["---"] * 15, *CELLS], " | ", "|"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_pasted_or_saved_board_is_the_board(api, tmp_path, form):
    assert api.post("/board", board=FORMS[form])["board"] == BOARD
    for encoding, ending in ("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"):
        (path := tmp_path / "board").write_text(FORMS[form], encoding, newline=ending)
        assert api.post("/board", **read_board_file(path))["board"] == BOARD


@pytest.mark.parametrize(
    "board", [[LINE], [*LINE], [NUMBERS, *CELLS]], ids=["one", "flat", "cells"]
)
def test_other_lists(api, board):
    assert api.post("/board", board=board)["board"] == BOARD


@pytest.mark.parametrize(("ruleset", "size"), [("super", 21), ("wwf-11", 11), ("classic-ca", 15)])
def test_any_ruleset(api, ruleset, size):
    word = "[L·L]A" if ruleset == "classic-ca" else "LA"
    rows = [row.replace("X", word) for row in board_with((5, 5, "XY"), size=size)]
    rows = [row.replace("Y", "") for row in rows]
    lettered = [f"{chr(65 + at)} {row}" for at, row in enumerate(rows)]
    for board in "".join(rows), lettered, [row.replace(".", "·") for row in rows]:
        answer = api.post("/board", board=board, ruleset=ruleset, wordlist={"words": ["la"]})
        assert answer["board"] == rows


@pytest.mark.parametrize("ruleset", ["classic", "super", "wwf-11", "plain"])
def test_our_own_french_drawing(api, ruleset):
    after = api.post("/solve", rack="QUIT?", ruleset=ruleset)["after"]
    request = after | {"notation": "french"}
    drawn = api.send("POST", "/board", json=request, headers={"Accept": "text/plain"}).text
    assert drawn.split()[:2] == ["1", "2"]
    assert api.post("/board", board=drawn, ruleset=ruleset)["board"] == after["board"]


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (LINE[1:], "one line of 224 characters"),
        ("15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15", "give it as cgp"),
        (FORMS["French, cut short"].replace(" C ", " Q ", 1), "none is labelled C"),
        (FORMS["French, plain"].rpartition("\n")[0], "from A to N"),
        ([f"{n} ." for n in range(1, 22)], "from 1 to 21"),
        (table([[*LETTERS, "P"], *CELLS], ","), "columns of the board are labelled"),
        (table([[""] * 15, *CELLS], ","), "16 rows"),
        (table([["", *row] for row in CELLS], ","), "16 squares"),
        ([""] * 7 + [". .     C A T", ". . . . T"] + [""] * 6, "spaces in row 7"),
        (table([LETTERS[::-1], *CELLS], ","), "not in order"),
        (TEXT.replace("CaT", "C*T"), "Row 7, col 7"),
        (FORMS["English, plain"].replace("a", "*"), "Row 7, col 7"),
    ],
)
def test_a_doubtful_board_is_refused(api, board, cause):
    assert cause in api.refused("/board", board=board)["detail"]


# In the two that are left out, 14 rows look just like 15 of which one is empty.
@pytest.mark.parametrize("form", sorted(FORMS.keys() - {"tabs cut short", "markdown"}))
def test_a_lost_line_never_moves_a_tile(tilerack, form):
    lines = FORMS[form].split("\n")
    for at in range(len(lines)):
        with suppress(TilerackError):
            answer = tilerack.board(board="\n".join(lines[:at] + lines[at + 1 :]))
            assert answer["board"] == BOARD, at
