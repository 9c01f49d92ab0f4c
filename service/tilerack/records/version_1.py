"""The rules under which a game of version 1 goes on. Some have been corrected for later games.

A stall takes as many turns however many play, and exchanges have no limit. `wwf` ends after three
passes and `classic-pl` after four, and in `classic-es` a play that is taken back is not a pass.
"""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from tilerack.game.ending import Ending
from tilerack.game.ruleset import Ruleset

_LIMITS = {
    "wwf": {"scoreless_turns": None, "passes": 3},
    "classic-pl": {"scoreless_turns": None, "passes": 4},
}
_PARTS = ("scoreless_turns", "passes", "leftovers", "last_turns")


@lru_cache(64)
def as_in_version_1(ruleset: Ruleset) -> Ruleset:
    parts = _ending_of(ruleset)
    ending = Ending.from_document({name: parts[name] for name in _PARTS})
    return replace(ruleset, ending=ending._replace(goes_by_rounds=False), max_exchanges=None)


def _ending_of(ruleset: Ruleset) -> dict[str, Any]:
    inherited = _ending_of(ruleset.base) if ruleset.base else {}
    return {**inherited, **ruleset.given.get("ending", {}), **_LIMITS.get(ruleset.name, {})}
