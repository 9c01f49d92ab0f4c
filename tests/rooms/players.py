"""A real `tilerack rooms` on loopback, and players who talk to it."""

import asyncio
import json
import re
from contextlib import asynccontextmanager
from functools import wraps

import aiohttp

from tests.server import HOST, Server, wait_for

_WITH_LIMITS = """
from tilerack.cli import main
from tilerack.rooms import limits, server
server.Limits = lambda: limits.Limits(**{})
raise SystemExit(main())
"""


class Rooms(Server):
    def __init__(self, *flags, env=(), **limits):
        program = ["-c", _WITH_LIMITS.format(limits)] if limits else ["-m", "tilerack"]
        self._start([*program, "rooms", "--host", HOST, "--port", 0, *flags], 0, env)

    @property
    def port(self):
        wait_for(lambda: "Listening" in self.log or self.process.poll() is not None)
        assert "Listening" in self.log, self.log
        return int(re.search(r"Listening at: http://[\d.]+:(\d+)", self.log)[1])


class Player:
    def __init__(self, socket):
        self.socket, self.heard = socket, []

    async def send(self, kind, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def wait(self, *kinds):
        """The next message of one of these kinds. All are kept in `heard`."""
        while True:
            frame = await self.socket.receive(timeout=60)
            assert frame.type is aiohttp.WSMsgType.TEXT, (frame, self.heard[-1:])
            self.heard.append(message := json.loads(frame.data))
            if message["type"] in kinds:
                return message
            assert message["type"] != "error", message

    async def refused(self, kind, **fields):
        await self.send(kind, **fields)
        return (await self.wait("error"))["code"]

    async def enter(self, kind, **fields):
        await self.send(kind, **fields)
        self.seat = await self.wait("room_created", "room_joined")
        self.id, self.code = self.seat["your_id"], self.seat["room_code"]
        return self

    def all_of(self, kind):
        return [message for message in self.heard if message["type"] == kind]


class Crowd:
    def __init__(self, session, port):
        self.session, self.url = session, f"http://{HOST}:{port}"

    async def connect(self, code=None, **options):
        query = {"room": code} if code else {}
        return Player(await self.session.ws_connect(f"{self.url}/ws", params=query, **options))

    async def create(self, code=None, name="Host", **fields):
        return await (await self.connect(code)).enter("create_room", player_name=name, **fields)

    async def join(self, code, name="Guest", **fields):
        player = await self.connect(code)
        return await player.enter("join_room", room_code=code, player_name=name, **fields)

    async def resume(self, player):
        return await self.join(player.code, token=player.seat["token"])

    async def game(self, count, code=None, **rules):
        """The players of a game that has started, the host first."""
        host = await self.create(code)
        players = [host, *[await self.join(host.code, f"Guest {n}") for n in range(1, count)]]
        await host.send("start_game", **rules)
        for player in players:
            await player.wait("game_started")
        return players


@asynccontextmanager
async def crowd_at(port):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield Crowd(session, port)


def run(test):
    """Lets a test be a coroutine."""

    @wraps(test)
    def running(**fixtures):
        asyncio.run(test(**fixtures))

    return running
