"""Imports run one way, in Python and in Cython, in the order that the architecture page gives."""

import re
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "service" / "tilerack"
IMPORT = re.compile(r"^ *(?:from ([\w.]+) c?import (\([^)]*|.*)|c?import ([\w.]+))", re.M)
FRAMEWORKS = {"flask", "flask_cors", "werkzeug", "gunicorn", "gevent", "aiohttp"}


def imports():
    """Each importer and what it imports, as the parts of their names."""
    for path in PACKAGE.rglob("*.p[xy]*"):
        if path.suffix != ".pyc":
            importer = ("tilerack", *path.relative_to(PACKAGE).with_suffix("").parts)
            for source, names, module in IMPORT.findall(path.read_text()):
                for name in [
                    each.split()[0] for each in names.strip("(").split(",") if each.strip()
                ]:
                    yield importer, (*source.split("."), name)
                yield from [(importer, tuple(module.split(".")))] * bool(module)


def folder_of(name):
    folders = (name[:size] for size in range(len(name), 0, -1))
    return next(each for each in folders if PACKAGE.parent.joinpath(*each).is_dir())


def test_a_folder_imports_only_those_below_it():
    page = (ROOT / "docs" / "architecture.md").read_text()
    rows = re.findall(
        r"^\| (`.*?) \|", page.split("## Where things are")[1].split("\n## ")[0], re.M
    )
    depth = {name: at for at, row in enumerate(rows) for name in re.findall(r"`(\w+)", row)}
    pairs = {
        (importer[1], imported[1])
        for importer, imported in imports()
        if imported[0] == "tilerack" and not importer[1].startswith("__")
    }
    assert ("moves", "bits") in pairs
    assert [(a, b) for a, b in sorted(pairs) if a != b and depth[a] >= depth[b]] == []


def test_no_folders_import_each_other():
    graph = defaultdict(set)
    for importer, imported in imports():
        if imported[0] == "tilerack":
            one, other = folder_of(importer), folder_of(imported)
            graph[one] |= {other} - {one, ("tilerack",)}
    assert ("tilerack", "analysis", "simulation") in graph["tilerack", "analysis", "endgame"]
    TopologicalSorter(graph).prepare()


def test_only_the_servers_know_the_web():
    known = defaultdict(set)
    for importer, imported in imports():
        known[importer[1]] |= {imported[0]} & FRAMEWORKS
    assert {folder for folder in known if known[folder]} == {"web", "server", "rooms"}
    assert not known["web"] & {"gunicorn", "gevent"}
