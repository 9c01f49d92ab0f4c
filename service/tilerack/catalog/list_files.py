"""Finds the word lists in folders, each with its `.toml`."""

import logging
from collections.abc import Iterable, Mapping
from pathlib import Path

from tilerack.catalog.folders import files_in, name_of, named_files
from tilerack.catalog.served_list import ServedList
from tilerack.errors import TilerackError, quote, suggest
from tilerack.files.text import bad_file, decode, read_bytes
from tilerack.game.ruleset import CUSTOM, Ruleset
from tilerack.lexicon.reading.json_lists import json_entries, read_json
from tilerack.lexicon.reading.options import ListOptions

_TEXT_SUFFIXES = (".txt", ".csv", ".tsv", ".dict", ".dic", ".lst")
_JSON, _TOML = ".json", ".toml"

log = logging.getLogger(__name__)


def find_lists(
    folders: Iterable[Path], rulesets: Mapping[str, Ruleset], cache: Path
) -> dict[str, ServedList]:
    """A later folder's list replaces an earlier one of its name."""
    served: dict[str, ServedList] = {}
    for folder in folders:
        served |= _open_all(_lists_in(folder, rulesets), served, rulesets, cache)
    attached = {path for each in served.values() for path in each.options.side_files}
    served = {  # A file that only adds to another list is not a list itself.
        name: each
        for name, each in served.items()
        if each.path not in attached or each.options.path.exists()
    }
    for name, each in list(served.items()):
        if each.ruleset.tiles.alphabet.compounds and f"{name}-letters" not in served:
            served[f"{name}-letters"] = each.in_letters(f"{name}-letters")
    return dict(sorted(served.items()))


def open_list(
    path: Path, served: Mapping[str, ServedList], rulesets: Mapping[str, Ruleset], cache: Path
) -> ServedList:
    """One file that need not be served, though its base must be."""
    name = name_of(path, [*_TEXT_SUFFIXES, _JSON, _TOML]) or path.stem
    words = _words_beside(path, name) if name_of(path, [_TOML]) else path
    return _open_all({name: (words, _options(path.parent, name))}, served, rulesets, cache)[name]


def _words_beside(options: Path, name: str) -> Path | None:
    """The file that a server would read with these options, if there is one."""
    paths = files_in(options.parent)
    kinds = _TEXT_SUFFIXES, [_JSON]
    return next((path for kind in kinds for path in paths if name_of(path, kind) == name), None)


def _open_all(
    files: Mapping[str, tuple[Path | None, ListOptions]],
    earlier: Mapping[str, ServedList],
    rulesets: Mapping[str, Ruleset],
    cache: Path,
) -> dict[str, ServedList]:
    opened: dict[str, ServedList] = {}

    def resolve(name: str, waiting: list[str]) -> ServedList:
        if name not in opened:
            path, options = files[name]
            base = earlier.get(options.base or "")
            if options.base in waiting:
                circle = " > ".join([*waiting, name, options.base])
                raise bad_file(options.path, f"it is its own base: {circle}.")
            if options.base and options.base in files and options.base != name:
                base = resolve(options.base, [*waiting, name])
            if options.base is not None and not base:
                detail = f"the base {quote(options.base)} is not another served list."
                raise bad_file(
                    options.path, f"{detail} {suggest(options.base, {*earlier, *files})}"
                )
            opened[name] = ServedList(name, path, options, base, rulesets, cache)
        return opened[name]

    return {name: resolve(name, []) for name in files}


def _lists_in(
    folder: Path, rulesets: Mapping[str, Ruleset]
) -> dict[str, tuple[Path | None, ListOptions]]:
    paths: dict[str, Path | None] = {**named_files(folder, _TEXT_SUFFIXES, others=[_JSON, _TOML])}
    for suffix in _JSON, _TOML:
        for path in files_in(folder):
            if not (name := name_of(path, [suffix])) or (suffix == _TOML and name in paths):
                continue
            try:
                if name in paths or name == CUSTOM or not name.isprintable():
                    raise bad_file(path, f"the name {quote(name)} is taken or unprintable.")
                _check_is_a_list(path, name, rulesets)
                paths[name] = path if suffix == _JSON else None
            except TilerackError as error:
                log.warning("Ignoring %s", error.detail)
    return {name: (path, _options(folder, name)) for name, path in paths.items()}


def _check_is_a_list(path: Path, name: str, rulesets: Mapping[str, Ruleset]) -> None:
    """These suffixes have other uses, so such a file does not stop the others being served."""
    if name_of(path, [_TOML]):
        if ListOptions.from_file(path).base is None:
            raise bad_file(
                path, f"nothing beside it has the name {quote(name)}, and no base is set."
            )
        return
    document = read_json(decode(read_bytes(path), path)[0], path)
    ruleset_fields = {"extends", *next(iter(rulesets.values())).document()}
    if isinstance(document, dict) and document and ruleset_fields.issuperset(document):
        raise bad_file(path, "it is a ruleset, and those go in the --rulesets folder.")
    if not any(any(map(str.isalpha, word)) for _, word, *_ in json_entries(document, path)):
        raise bad_file(path, "there are no words in it.")


def _options(folder: Path, name: str) -> ListOptions:
    usual = folder / f"{name}{_TOML}"
    others = (path for path in folder.glob("*.[tT][oO][mM][lL]") if path.stem == name)
    return ListOptions.from_file(usual if usual.exists() else next(others, usual))
