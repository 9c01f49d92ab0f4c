"""Which tiles come out of the bag?"""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from tilerack.catalog.catalog import Catalog
from tilerack.errors import TilerackError, Warnings, plural, warning
from tilerack.formats.racks import read_rack, read_tiles
from tilerack.game import bag
from tilerack.game.duplicate import Minimum, draw_again
from tilerack.game.oddities import check_supply
from tilerack.game.ruleset import Ruleset
from tilerack.queries.fields.answers import answer_naming
from tilerack.queries.fields.position import read_uncounted_position
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked

_STEPS_PER_RACK, _STEPS_PER_TILE = 20_000, 2
_CONSONANTS = frozenset("BCDFGHJKLMNPQRSTVWXYZ")


def draw(catalog: Catalog, request: checked.DrawRequest, budget: Budget) -> types.DrawAnswer:
    if ("rack" in request) == ("racks" in request):
        raise TilerackError("invalid_request", "Give racks, or else one rack.", "racks")
    position = read_uncounted_position(catalog, request, budget)
    ruleset, board, warnings = position.ruleset, position.board, position.warnings
    written = enumerate(request.get("racks", ()))
    racks = [read_rack(rack, ruleset, f"racks[{at}]") for at, rack in written]
    racks = racks or [position.rack or b""]
    set_aside = read_rack(request.get("set_aside", ""), ruleset, "set_aside")
    in_hands = b"".join(racks) + set_aside
    in_sight = board.tiles + in_hands
    check_supply(in_sight, ruleset.tiles, warnings)
    in_cgp = read_tiles(" ".join(position.cgp.racks if position.cgp else ()), ruleset.tiles, "cgp")
    if not Counter(in_cgp) <= Counter(in_hands):
        detail = "The CGP's racks were not counted, since racks overrides them."
        warnings.append(warning("cgp_racks_ignored", detail))
    if set_aside:
        _check_exchange(sum(bag.unseen(ruleset.tiles, in_sight).values()), ruleset, warnings)
    seed = str(request["seed"])
    filled, left = bag.draw(seed, board, racks, set_aside, ruleset)
    answer: types.DrawAnswer = {
        **answer_naming(position.choice, warnings),
        "racks": [ruleset.tiles.write(rack) for rack in filled],
        "bag": left,
    }
    if minimum := _read_minimum(request, ruleset):
        budget.spend(len(racks) * (_STEPS_PER_RACK + _STEPS_PER_TILE * ruleset.tiles.total))
        fair = draw_again(seed, board, filled, set_aside, ruleset, minimum)
        held = fair or [bytes(sorted(rack)) for rack in racks]
        answer["racks"] = [*map(ruleset.tiles.write, held)]
        answer["bag"] = len(bag.unseen_tiles(ruleset.tiles, board.tiles + b"".join(held)))
        answer["over"], answer["redrawn"] = not fair, fair not in (None, filled)
    return answer


def _read_minimum(request: checked.DrawRequest, ruleset: Ruleset) -> Minimum | None:
    if not (given := sorted(request.keys() & {"min_vowels", "min_consonants"})):
        return None
    minimum = Minimum(request.get("min_vowels", 0), request.get("min_consonants", 0))
    if sum(minimum) > ruleset.rack_size:
        detail = (
            f"A rack of {ruleset.rack_size} cannot have {plural(minimum.vowels, 'vowel')} and"
            f" {plural(minimum.consonants, 'consonant')}."
        )
        raise TilerackError("invalid_request", detail, given[-1])
    if not (ruleset.tiles.vowels or _CONSONANTS.issuperset(ruleset.tiles.alphabet.letters)):
        detail = "The ruleset does not say which tiles are vowels. List them in its vowels field."
        raise TilerackError("invalid_request", detail, given[-1])
    return minimum


def _check_exchange(in_bag: int, ruleset: Ruleset, warnings: Warnings) -> None:
    if in_bag < ruleset.exchange_min:
        detail = (
            f"The bag has {plural(in_bag, 'tile')}, and an exchange needs {ruleset.exchange_min}."
        )
        warnings.append(warning("exchange_not_allowed", detail))
