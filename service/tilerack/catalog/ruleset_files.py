"""Reads folders of ruleset files."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import orjson

from tilerack import bundled
from tilerack.catalog.folders import name_of, named_files
from tilerack.contract.openapi import ruleset_schema
from tilerack.errors import TilerackError, quote, suggest
from tilerack.files.text import bad_file, decode, read_bytes
from tilerack.game.ruleset import Ruleset

DEFAULT_RULESET = "classic"


@cache
def bundled_rulesets() -> dict[str, Ruleset]:
    return read_rulesets(bundled.RULESETS, {})


def read_rulesets(folder: Path, known: Mapping[str, Ruleset]) -> dict[str, Ruleset]:
    """`known`, and those in the folder, which may extend any of them or each other."""
    rulesets = dict(known)
    paths = named_files(folder, (".json", ".toml"))

    def resolve(name: str, waiting: list[str]) -> Ruleset:
        if name not in rulesets:
            path = paths[name]
            document = _read_document(path)
            base = document.get("extends", None if name == DEFAULT_RULESET else DEFAULT_RULESET)
            if base in (*waiting, name):
                raise bad_file(path, f"it extends itself: {' > '.join([*waiting, name, base])}.")
            if base is not None and base not in {*paths, *known}:
                detail = f"it extends {quote(base)}, which is unknown."
                raise bad_file(path, f"{detail} {suggest(base, {*paths, *known})}")
            parent = resolve(base, [*waiting, name]) if base else None
            try:
                rulesets[name] = Ruleset.from_document(name, document, parent)
            except TilerackError as error:
                raise bad_file(path, error.detail) from None
        return rulesets[name]

    for name, path in paths.items():
        if name in known:
            raise bad_file(path, f"the name {quote(name)} is a bundled ruleset's. Rename the file.")
        resolve(name, [])
    return dict(sorted(rulesets.items()))


def _read_document(path: Path) -> dict[str, Any]:
    data = read_bytes(path)
    # Every command reads the bundled ones, and should not wait to be told that they are UTF-8.
    text = data.decode() if path.parent == bundled.RULESETS else decode(data, path)[0]
    try:
        as_json = orjson.dumps(tomllib.loads(text)) if name_of(path, [".toml"]) else text
        document: dict[str, Any] = orjson.loads(as_json)
        ruleset_schema().check(document)
    except (ValueError, TypeError, RecursionError, TilerackError) as error:
        raise bad_file(path, str(error).replace("The request", "the ruleset", 1)) from None
    return document
