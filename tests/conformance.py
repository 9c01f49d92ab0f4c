"""Holds the service and the library to openapi.yaml: python -m tests.conformance TOOLS

The tools have an environment of their own, since they pin other versions of our dependencies.
The programs that they are tried on are in clients/.
"""

import doctest
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import yaml

from codegen.methods import read_methods
from tests import sample_screenshot
from tests.server import HOST, Server
from tilerack import Tilerack, bundled
from tilerack.contract import openapi

ROOT = Path(__file__).parents[1]
CLIENTS = ROOT / "tests" / "clients"
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
]


def run(*command):
    subprocess.run(command, check=True)


def check_mypy(_):
    programs = {"library.py": (CLIENTS / "library.py").read_text(), "answers.py": real_answers()}
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        examples = doctest.DocTestParser().get_examples(page.read_text())
        programs[f"manual_{page.stem}.py"] = "".join(example.source for example in examples)
    for name, source in programs.items():
        Path(name).write_text(source)
    run("mypy", "--strict", "--python-executable", sys.executable, *programs)


def real_answers():
    """Each method's answer to its example, as a literal that must have the method's type."""
    tilerack, lines = Tilerack(), ["from tilerack import types"]
    for method in read_methods(yaml.safe_load(bundled.OPENAPI.read_bytes())):
        _, _, operation = openapi.operations()[method.operation_id]
        example = {p["name"]: p.get("example") for p in operation.get("parameters", [])}
        if "requestBody" in operation:
            example |= operation["requestBody"]["content"]["application/json"]["example"]
        answer = getattr(tilerack, method.name)(**example)
        lines.append(f"{method.name}: types.{method.answer} = {answer!a}")
    return "\n".join(lines)


def check_typescript(_):
    run("openapi-typescript", bundled.OPENAPI, "--output", "tilerack.d.ts")
    run("tsc", "--strict", "--noEmit", shutil.copy(CLIENTS / "typescript.ts", "."))


def check_python_client(url):
    options = ["--meta", "none", "--output-path", "client", "--fail-on-warning"]
    run("openapi-python-client", "generate", "--url", f"{url}/openapi.yaml", *options)
    run("python", shutil.copy(CLIENTS / "generated.py", "."), url, sample_screenshot.FILE)


def check_schemathesis(url):
    options = ["--checks", ",".join(CHECKS), "--seed", "1", "--max-examples", "50"]
    run("schemathesis", "run", f"{url}/openapi.yaml", *options)


def main(tools):
    folders = [tools / "bin", ROOT / "node_modules" / ".bin", os.environ["PATH"]]
    os.environ["PATH"] = os.pathsep.join(map(str, folders))
    with Server() as server:
        for check in (check_mypy, check_typescript, check_python_client, check_schemathesis):
            with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
                check(f"http://{HOST}:{server.port}")
            print(f"{check.__name__} passed.", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
