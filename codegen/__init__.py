"""Writes the library's types and methods from openapi.yaml: `make types`."""

from typing import Any

from codegen.methods import read_methods, write_method
from codegen.schemas import Definitions

_NOTICE = "# Generated from openapi.yaml by `make types`. Do not edit."
_TYPES = f'''\
"""The library's requests and answers, for annotations. At run time each is a plain dict."""

{_NOTICE}

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict
'''
_METHODS = f'''\
"""A method of `Tilerack` for each route."""

{_NOTICE}

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Unpack, cast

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
        if method.keywords:
            definitions.add_request(method.request, method.keywords, method.required)
    for name in [*(method.answer for method in methods), "ErrorCode"]:
        definitions.add(name)
    return {
        "types.py": "\n".join([_TYPES, *definitions.sources.values()]),
        "methods.py": "\n".join([_METHODS, *(write_method(m, definitions) for m in methods)]),
    }
