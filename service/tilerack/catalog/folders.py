"""Finds an operator's files, and the names that they are served under."""

import logging
from collections.abc import Sequence
from pathlib import Path

from tilerack.errors import quote
from tilerack.files.text import bad_file
from tilerack.game.ruleset import CUSTOM

_BINARY = (".kwg", ".kad", ".klv", ".klv2", ".wmp", ".dawg", ".gaddag")
_UNREMARKABLE = (".md", ".sh", ".py", ".bin", ".lock")

log = logging.getLogger(__name__)


def name_of(path: Path, suffixes: Sequence[str]) -> str | None:
    """The file's name without its suffix, if it has one of these. Any may be followed by .gz."""
    endings = [ending for suffix in suffixes for ending in (suffix, suffix + ".gz")]
    ending = next((ending for ending in endings if path.name.lower().endswith(ending)), None)
    return path.name[: -len(ending)] if ending else None


def files_in(folder: Path) -> list[Path]:
    try:
        # Names that start so are an editor's, an archiver's or Kubernetes's own.
        return sorted(p for p in folder.iterdir() if p.name[0] not in ".~" and not p.is_dir())
    except OSError as error:
        raise bad_file(folder, f"cannot be read ({error.strerror}).") from None


def named_files(
    folder: Path,
    suffixes: Sequence[str],
    companions: Sequence[str] = (),
    others: Sequence[str] = (),
) -> dict[str, Path]:
    """Files with the `others` suffixes are left to the caller."""
    paths, known = files_in(folder), [*suffixes, *others]
    files: dict[str, Path] = {}
    for path in paths:
        name = name_of(path, suffixes)
        if name in files:
            raise bad_file(path, f"{files[name].name} has the name {quote(name)} too. Rename one.")
        if name == CUSTOM or (name and not name.isprintable()):
            raise bad_file(path, f"the name {quote(name)} is reserved or unprintable. Rename it.")
        if name:
            files[name] = path
    for path in paths:
        if owner := name_of(path, companions):
            if owner not in files:
                log.warning("Ignoring %s: nothing beside it has the name %s", path, quote(owner))
        elif not name_of(path, known) and path.suffix.lower() not in _UNREMARKABLE:
            cause = "it is binary, and " * (path.suffix.lower() in _BINARY)
            log.warning("Ignoring %s: %sonly %s files are read here", path, cause, ", ".join(known))
    return files
