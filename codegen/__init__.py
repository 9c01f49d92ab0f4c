"""Writes the library's types and methods from openapi.yaml: `make types`."""

import re
from typing import Any

from codegen.methods import Method, read_methods, write_method
from codegen.schemas import Definitions

_NOTICE = "# Generated from openapi.yaml by `make types`. Do not edit."
_TYPES = f'''\
"""The library's requests and answers, for annotations. At run time each is a plain dict."""

{_NOTICE}

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict
'''
_CHECKED = f'''\
"""Requests as a query gets them: held to the schema, and with their defaults filled in.

A `usual_` field has the default for where nothing else in the request settles the matter.
"""

{_NOTICE}

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict
'''
_METHODS = f'''\
"""A method of `Tilerack` for each route."""

{_NOTICE}

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, Unpack, cast, overload

if TYPE_CHECKING:  # Building the types would slow every import of tilerack.
    from tilerack import types


class Methods(ABC):
    @abstractmethod
    def _ask(self, operation: str, fields: Mapping[str, object]) -> object: ...
'''


def generate(contract: dict[str, Any]) -> dict[str, str]:
    """The source of each module, by its file name, not yet formatted."""
    methods = read_methods(contract)
    definitions = Definitions(contract["components"]["schemas"])
    # Requests come first, so that a type that goes both ways takes any sequence.
    for method in methods:
        # `brief` is a parameter of its own, since it decides the type of the answer.
        if keywords := {name: s for name, s in method.keywords.items() if name != "brief"}:
            definitions.add_request(method.request, keywords, method.required)
    answers = [name for method in methods for name in (method.answer, method.brief_answer) if name]
    for name in [*answers, "ErrorCode"]:
        definitions.add(name)
    return {
        "types.py": "\n".join([_TYPES, *definitions.sources.values()]),
        "contract/checked.py": _write_checked(methods, definitions),
        "library/methods.py": "\n".join(
            [_METHODS, *(write_method(m, definitions) for m in methods)]
        ),
    }


def _write_checked(methods: list[Method], definitions: Definitions) -> str:
    sources = [
        definitions.checked_request(each.request, each.arguments | each.keywords, each.required)
        for each in methods
    ]
    names = set(re.findall(r"\w+", "".join(sources))) - {each.request for each in methods}
    imports = f"from tilerack.types import {', '.join(sorted(names & definitions.sources.keys()))}"
    return "\n".join([_CHECKED, imports, *sources])
