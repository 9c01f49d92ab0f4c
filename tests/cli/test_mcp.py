"""`tilerack mcp`, through the SDK's own client."""

import json
import os
import sys
from asyncio import CancelledError

import anyio
import pytest
from mcp import Client, MCPError, StdioServerParameters, types

from tests.client import CAT
from tilerack.catalog.catalog import Catalog
from tilerack.cli import mcp
from tilerack.contract import openapi
from tilerack.settings import Settings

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
]


@pytest.mark.slow
def test_an_agent_gets_brief_answers_and_advice(api):
    async def talk():
        command = {"command": sys.executable, "args": ["-m", "tilerack", "mcp"]}
        async with Client(StdioServerParameters(**command, env=dict(os.environ))) as client:
            calls = [*CALLS.items(), *MORE]
            return await client.list_tools(), [await client.call_tool(*call) for call in calls]

    listing, results = anyio.run(talk)
    assert len(listing.model_dump_json(exclude_none=True, by_alias=True)) < 13_000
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
    assert [result.is_error for result in results] == [False] * (len(CALLS) + 1) + [True] * 2
    for error, meant in zip(errors, ["classic", "rack"], strict=True):
        assert f"Did you mean '{meant}'?" in error


@pytest.fixture(scope="module")
def talk():
    """Runs a conversation with a server in this process, over JSON-RPC."""
    server = mcp.make_server(Catalog(Settings.load({})))

    async def run(conversation):
        async with Client(server, mode="legacy") as client:
            return await conversation(client)

    return lambda conversation: anyio.run(run, conversation)


@pytest.mark.parametrize(
    ("tool", "fields"),
    [
        ("judge", {"words": ["cat", "dog"], "with": ["definition"]}),
        ("judge", {"words": ["zzz"], "wordlist": {"base": "modern", "words": ["zzz"]}}),
        ("solve", {"board": CAT, "rack": ["S", "?"], "ruleset": {"bingo": {"2": 9}}}),
        ("check", {"play": {"word": "CAT", "row": 7, "col": 7, "direction": "down"}}),
        ("analyze", {"board": CAT, "rack": "EINORSV", "effort": 2, "scores": [10, 0]}),
        ("guesses", {"guess": ["crane:GBYBB"]}),
        ("grid_trace", {"grid": [["C", "A"], ["T", "S"]]}),
    ],
)
def test_a_list_or_an_object_may_come_as_text(talk, tool, fields):
    texts = {k: json.dumps(v) if isinstance(v, list | dict) else v for k, v in fields.items()}
    plain, as_text = (talk(lambda c, f=f: c.call_tool(tool, f)) for f in (fields, texts))
    assert (as_text.is_error, as_text.content) == (False, plain.content)


def test_text_is_decoded_at_any_depth_but_a_tile_is_not(talk):
    fields = {"rack": "[CH]A", "ruleset": "classic-es", "wordlist": {"words": '["cha"]'}}
    assert "[CH]A" in talk(lambda client: client.call_tool("solve", fields)).content[0].text


def test_an_unknown_tool_is_a_protocol_error(talk):
    async def misspell(client):
        with pytest.raises(MCPError, match="Did you mean 'solve'") as caught:
            await client.call_tool("slove", {})
        return caught.value.code

    assert talk(misspell) == types.INVALID_PARAMS


def test_every_object_in_a_schema_has_properties(talk):
    objects = []
    for tool in talk(lambda client: client.list_tools()).tools:
        json.loads(json.dumps(tool.input_schema), object_hook=lambda o: objects.append(o) or o)
    assert {bool(o.get("properties")) for o in objects if o.get("type") == "object"} == {True}


def test_a_cancelled_call_stops_its_work(talk, monkeypatch):
    events, answer = [], mcp.answer

    def watched(*arguments):
        events.append("started")
        try:
            found = answer(*arguments)
        except CancelledError:
            events.append("stopped")
            raise
        events.append("finished")
        return found

    async def until(count):
        with anyio.fail_after(60):
            while len(events) < count:
                await anyio.sleep(0.01)

    async def cancel(client):
        async with anyio.create_task_group() as calls:
            long = {"board": CAT, "rack": "AEIRS??", "effort": 1400}
            calls.start_soon(client.call_tool, "analyze", long)
            await until(1)
            calls.cancel_scope.cancel()
        await until(2)
        return await client.call_tool("judge", {"words": "cat"})

    monkeypatch.setattr(mcp, "answer", watched)
    assert not talk(cancel).is_error
    assert events == ["started", "stopped", "started", "finished"]
