"""Holds a real server to openapi.yaml with outside tools: python -m tests.conformance TOOLS/bin

The tools have an environment of their own, since they pin other versions of our dependencies.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.server import HOST, Server

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
]
GENERATED_CLIENT = """
import sys
from client import Client
from client.api.boards import solve
from client.api.words import words
from client.models import SolveRequest

client = Client(sys.argv[1])
found = words.sync(client=client, letters="eeexys", min_=4)
assert [word.word for word in found.words] == ["EXES", "EYES", "SEXY", "YEXES"], found
solved = solve.sync(client=client, body=SolveRequest(rack="RETAINS", limit=1))
assert solved.moves[0].score == 66, solved
again = solve.sync(client=client, body=SolveRequest(board=solved.after.board, rack="QI"))
assert again.moves[0].tiles, again
print("The generated client works.")
"""


def main(tools):
    with Server() as server, tempfile.TemporaryDirectory() as scratch:
        url = f"http://{HOST}:{server.port}"
        spec = f"{url}/openapi.yaml"

        def run(tool, *arguments):
            subprocess.run([tools / tool, *arguments], cwd=scratch, check=True, env={"PATH": tools})

        run(
            "schemathesis",
            "run",
            spec,
            "--checks",
            ",".join(CHECKS),
            "--seed",
            "1",
            "--max-examples",
            "50",
        )
        run(
            "openapi-python-client",
            "generate",
            "--url",
            spec,
            "--meta",
            "none",
            "--output-path",
            "client",
            "--fail-on-warning",
        )
        run("python", "-c", GENERATED_CLIENT, url)


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
