"""What position does this picture of a game show?"""

from __future__ import annotations

import binascii
import re
from functools import partial
from typing import TYPE_CHECKING

from tilerack.catalog.catalog import Catalog
from tilerack.catalog.choice import Choice
from tilerack.catalog.fit import misfit
from tilerack.catalog.other_names import language_name
from tilerack.errors import TilerackError, warning
from tilerack.game.ruleset import Ruleset
from tilerack.lexicon.pairing import Pairing
from tilerack.queries.fields.answers import answer_naming
from tilerack.queries.fields.position import read_position
from tilerack.words.hooks import is_word
from tilerack.work.budget import STEPS_PER_EFFORT, Budget, pace

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked
    from tilerack.screenshots.doubts import Doubt

_USUAL_STEPS = 100 * STEPS_PER_EFFORT
_DATA_URL = re.compile(r"\s*data:[^,]{0,200};base64,", re.I)
_FROM_URL_SAFE = bytes.maketrans(b"-_", b"+/")


def screenshot(
    catalog: Catalog, request: checked.ScreenshotRequest, budget: Budget
) -> types.ScreenshotAnswer:
    from tilerack.screenshots.read import read_screenshot  # NumPy and Pillow are slow to import.

    pace(_USUAL_STEPS)  # So that a busy worker refuses a picture before it is decoded.
    wordlist = request.get("wordlist", catalog.default_wordlist)
    choice = Choice(catalog, wordlist, request.get("ruleset"), budget)
    rulesets = [choice.ruleset] if "ruleset" in request else _games_like(choice.ruleset, catalog)
    is_listed = partial(_is_listed, choice.pairing)
    reading = read_screenshot(_bytes_of(request["image"]), rulesets, is_listed, budget)

    if reading.ruleset is not choice.ruleset:
        choice = Choice(catalog, wordlist, reading.ruleset.name, budget)
    rules = choice.rules
    if reading.layout:
        rules = {"extends": rules} if isinstance(rules, str) else rules
        rules = {**rules, "layout": list(reading.layout)}
    # The board is read back for its warnings. A rack that cannot be is left to the doubts.
    shown: checked.BoardRequest = {
        "board": reading.board,
        "wordlist": wordlist,
        "ruleset": rules,
        "lower_case": "blank",
        "offensive": True,
        "notation": request["notation"],
    }
    position = read_position(catalog, shown, budget)
    other = reading.likelier_tiles(catalog.rulesets.values())
    if other and (language := _language_of(other)) != _language_of(reading.ruleset):
        detail = (
            f"The tiles have the values of '{other.name}', so the game seems to be in"
            f" {language_name(language)}. Pass a wordlist in that language."
        )
        position.warnings.insert(0, warning("other_language", detail))
    return {
        **answer_naming(choice, position.warnings),
        "position": {**position.after(position.board, None), "rack": reading.rack},
        "doubts": [_doubt(doubt) for doubt in reading.doubts],
    }


def _games_like(own: Ruleset, catalog: Catalog) -> list[Ruleset]:
    """A list's own game, and then the others in its language."""
    return [own] + [
        other
        for other in catalog.rulesets.values()
        if other is not own
        and _language_of(other) == _language_of(own)
        and not misfit(other, own.tiles.alphabet)
    ]


def _language_of(ruleset: Ruleset) -> str:
    """Without its region."""
    return re.split("[-_]", ruleset.language.lower())[0]


def _is_listed(pairing: Pairing, word: str) -> bool:
    try:
        return is_word(pairing, pairing.ruleset.tiles.alphabet.spell(word))
    except TilerackError:  # Another game in the language may have more letters.
        return False


def _doubt(doubt: Doubt) -> types.Doubt:
    about: types.Doubt = {"letters": list(doubt.letters), "detail": doubt.detail}
    if doubt.rack is not None:
        return {"rack": doubt.rack, **about}
    assert doubt.row is not None
    assert doubt.col is not None
    return {"row": doubt.row, "col": doubt.col, **about}


def _bytes_of(image: bytes | str) -> bytes:
    """Base64 may be in a data URL, in lines, safe for URLs, or without its padding."""
    if isinstance(image, bytes):
        return image
    start = url.end() if (url := _DATA_URL.match(image)) else 0
    text = image[start:].encode().translate(_FROM_URL_SAFE, b" \t\r\n")
    try:
        return binascii.a2b_base64(text + b"=" * (-len(text) % 4), strict_mode=True)
    except binascii.Error:
        detail = "image must be the picture's bytes in base64, and this is not base64."
        raise TilerackError("invalid_image", detail, "image") from None
