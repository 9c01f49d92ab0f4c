"""The service's answers, without the service."""

import os
from collections.abc import Mapping
from keyword import kwlist

import orjson

from tilerack.catalog.catalog import Catalog
from tilerack.library.methods import Methods
from tilerack.queries.answers import answer, as_if_sent
from tilerack.settings import Settings

Folder = str | os.PathLike[str] | None

# A field whose name Python reserves, such as `with`, may be given as `with_`.
_RESERVED = {f"{name}_": name for name in kwlist}


class Tilerack(Methods):
    """Each method takes the fields of an HTTP request as keywords, and returns the HTTP answer.

    Bad input raises `TilerackError`. A field that is None counts as not given. Lists load on first
    use, so make one `Tilerack` and keep it. `tilerack.types` names the requests and answers.
    """

    def __init__(
        self,
        *,
        wordlists: Folder = None,
        rulesets: Folder = None,
        leaves: Folder = None,
        cache: Folder = None,
        work_budget: int | None = None,
        default_wordlist: str | None = None,
    ) -> None:
        """A setting that is left out comes from its `TILERACK_*` variable, as for `serve`."""
        given = {
            "wordlists": wordlists,
            "rulesets": rulesets,
            "leaves": leaves,
            "cache": cache,
            "work_budget": work_budget,
            "default_wordlist": default_wordlist,
        }
        self._catalog = Catalog(Settings.load(given, given_as=str))

    def _ask(self, operation: str, fields: Mapping[str, object]) -> object:
        request = as_if_sent(fields)
        for keyword in _RESERVED.keys() & request.keys():
            request[_RESERVED[keyword]] = request.pop(keyword)
        return orjson.loads(answer(self._catalog, operation, request))
