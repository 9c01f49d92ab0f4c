"""`tilerack mcp`, through the SDK's own client."""

import json
import os
import sys

import anyio
import pytest
from mcp import Client, StdioServerParameters

from tests.client import CAT
from tilerack.contract import openapi

CALLS = {
    "words": {"letters": "retains"},
    "word": {"word": "care"},
    "anagrams": {"letters": "listen"},
    "judge": {"words": "qi,zq"},
    "guesses": {"guess": ["crane:GBYBB"]},
    "ladder": {"start": "cold", "end": "warm"},
    "fill": {"size": 4},
    "grid_trace": {"grid": ["CAT", "SER"]},
    "solve": {"board": CAT, "rack": "EINORS?", "wordlist": {"base": "english", "remove": ["qi"]}},
    "analyze": {"board": CAT, "rack": "EINORSV", "effort": 5},
    "check": {"play": "8D QUITE"},
}
MORE = [
    ("solve", {"rack": "CAT", "with": "definition", "limit": 1}),
    ("solve", {"rack": "CAT", "ruleset": "scrabble"}),
    ("solve", {"rak": "CAT"}),
    ("slove", {}),
]


@pytest.mark.slow
def test_an_agent_gets_brief_answers_and_advice(api):
    async def talk():
        command = {"command": sys.executable, "args": ["-m", "tilerack", "mcp"]}
        async with Client(StdioServerParameters(**command, env=dict(os.environ))) as client:
            calls = [*CALLS.items(), *MORE]
            return await client.list_tools(), [await client.call_tool(*call) for call in calls]

    listing, results = anyio.run(talk)
    assert len(listing.model_dump_json(exclude_none=True, by_alias=True)) < 12_000
    assert {tool.name for tool in listing.tools} == CALLS.keys()
    texts = [result.content[0].text for result in results]
    for (name, fields), text in zip(CALLS.items(), texts, strict=False):
        route = openapi.routes()[name]
        path = openapi.operations()[route.operation][1].format(**fields)
        body = route.tool.get("defaults", {}) | fields
        body.pop("word", None)
        assert json.loads(text) == api.post(path, **body)
    solved = texts[list(CALLS).index("solve")]
    assert (len(json.loads(solved)["moves"]), len(solved) < 1000) == (10, True)
    defined, *errors = texts[len(CALLS) :]
    assert "definition" in json.loads(defined)["moves"][0]
    assert [result.is_error for result in results] == [False] * (len(CALLS) + 1) + [True] * 3
    for error, meant in zip(errors, ["classic", "rack", "solve"], strict=True):
        assert f"Did you mean '{meant}'?" in error
