"""The service's answers, without the service."""

import os
from typing import Any

import orjson

from tilerack.operations.answers import answer, as_if_sent, open_catalog
from tilerack.queries import Answer
from tilerack.settings import Settings

Folder = str | os.PathLike[str] | None


class Tilerack:
    """Each method takes the fields of an HTTP request as keywords, and returns the HTTP answer.

    Bad input raises `TilerackError`. A field that is None counts as not given. Lists load on first
    use, so make one `Tilerack` and keep it.
    """

    def __init__(
        self,
        *,
        wordlists: Folder = None,
        rulesets: Folder = None,
        leaves: Folder = None,
        cache: Folder = None,
        work_budget: int | None = None,
    ) -> None:
        """A setting that is left out comes from its `TILERACK_*` variable, as for `serve`."""
        given = {
            "wordlists": wordlists,
            "rulesets": rulesets,
            "leaves": leaves,
            "cache": cache,
            "work_budget": work_budget,
        }
        self._catalog = open_catalog(Settings.load(given, given_as=str))

    def words(self, **fields: Any) -> Answer:
        """`POST /words`"""
        return self._ask("postWords", fields)

    def word(self, word: str, **fields: Any) -> Answer:
        """`GET /words/{word}`"""
        return self._ask("word", {"word": word, **fields})

    def anagrams(self, **fields: Any) -> Answer:
        """`POST /anagrams`"""
        return self._ask("postAnagrams", fields)

    def solve(self, **fields: Any) -> Answer:
        """`POST /solve`"""
        return self._ask("solve", fields)

    def check(self, **fields: Any) -> Answer:
        """`POST /check`"""
        return self._ask("check", fields)

    def board(self, **fields: Any) -> Answer:
        """`POST /board`"""
        return self._ask("board", fields)

    def draw(self, **fields: Any) -> Answer:
        """`POST /draw`"""
        return self._ask("draw", fields)

    def grid_scan(self, **fields: Any) -> Answer:
        """`POST /grid/scan`"""
        return self._ask("gridScan", fields)

    def grid_blocks(self, **fields: Any) -> Answer:
        """`GET /grid/blocks`"""
        return self._ask("gridBlocks", fields)

    def grid_place(self, **fields: Any) -> Answer:
        """`POST /grid/place`"""
        return self._ask("gridPlace", fields)

    def grid_solve(self, **fields: Any) -> Answer:
        """`POST /grid/solve`"""
        return self._ask("gridSolve", fields)

    def wordlists(self, **fields: Any) -> Answer:
        """`GET /wordlists`"""
        return self._ask("wordlists", fields)

    def rulesets(self, **fields: Any) -> Answer:
        """`GET /rulesets`"""
        return self._ask("rulesets", fields)

    def ruleset(self, name: str) -> Answer:
        """`GET /rulesets/{name}`"""
        return self._ask("ruleset", {"name": name})

    def _ask(self, operation: str, fields: dict[str, Any]) -> Answer:
        parsed: Answer = orjson.loads(answer(self._catalog, operation, as_if_sent(fields)))
        return parsed
