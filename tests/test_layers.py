"""import-linter cannot see compiled modules, so this holds them to the same order."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_imports_of_and_by_compiled_modules_run_one_way():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]
    layers = contracts["contracts"][0]["layers"]
    depth = {name: at for at, layer in enumerate(layers) for name in layer.split(" | ")}
    depth["bits"] = len(layers)
    imports = [
        (path, imported)
        for path in (ROOT / "service/tilerack").glob("*/**/*.p[xy]*")
        if path.suffix in (".py", ".pyx", ".pxd")
        for imported in re.findall(r"from tilerack\.(\w+)", path.read_text())
    ]
    assert any(path.suffix == ".pyx" for path, _ in imports)
    for path, imported in imports:
        assert depth[path.relative_to(ROOT).parts[2]] <= depth[imported], (path, imported)
