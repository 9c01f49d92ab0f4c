"""Bad messages, bounds, keys and origins, signals, and replicas."""

import asyncio
import json
import random
import re
import signal
from pathlib import Path

import aiohttp
import pytest

from tests.nginx import PROGRAM, nginx
from tests.rooms.players import Rooms, crowd_at, run
from tests.server import wait_for
from tilerack.rooms.messages import SCHEMAS

DEEP = "[" * 1000 + "]" * 1000


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        ("{", "invalid_json"),
        ("[]", "invalid_request"),
        ('{"type": ["hint"]}', "invalid_request"),
        ('{"type": ' + DEEP + "}", "invalid_request"),
        ('{"type": "place_block", "x": ' + DEEP + "}", "invalid_request"),
        ('{"type": "create_room", "player_name": "\\u3164"}', "invalid_request"),
        ('{"type": "create_room", "player_name": "\\u2800\\u200b"}', "invalid_request"),
        ('{"type": "create_room", "player_name": "a\\u202eb"}', "invalid_request"),
        ('{"type": "dance"}', "invalid_request"),
        ('{"type": "create_room"}', "invalid_request"),
        ('{"type": "create_room", "player_name": " "}', "invalid_request"),
        ('{"type": "create_room", "player_name": "a\\nb"}', "invalid_request"),
        ('{"type": "create_room", "player_name": "a", "wordlist": "b"}', "unknown_wordlist"),
        ('{"type": "join_room", "player_name": "a", "room_code": "ÄBC123"}', "invalid_code"),
        ('{"type": "join_room", "player_name": "a", "room_code": "000000"}', "room_not_found"),
        ('{"type": "place_block", "x": 1, "score": 900}', "invalid_request"),
        ('{"type": "place_block", "x": 1}', "not_in_room"),
        (" " * 100_000, "too_large"),
    ],
    ids=lambda value: value[:70],
)
@run
async def test_a_bad_message_gets_a_code_and_the_line_stays_open(rooms, sent, code):
    async with crowd_at(rooms.port) as crowd:
        player = await crowd.connect()
        await player.socket.send_str(sent)
        assert (await player.wait("error"))["code"] == code
        await player.enter("create_room", player_name="A")
        assert await player.refused("hint") == "no_game"
        assert await player.refused("create_room", player_name="A") == "already_in_room"


@run
async def test_no_run_of_messages_is_a_fault(rooms):
    values = [None, True, -1, 0, 3, 4.0, 9, 1e99, "", "common", "FUZZ00", "\0", "é" * 40, [], {}]

    async def babble(player, chance):
        for kind in chance.choices(list(SCHEMAS), [2, 4, 1, 3, 20, 2, 1, 1], k=500):
            sane = {"player_name": "A", "room_code": "FUZZ00", "x": chance.randint(3, 4)}
            names = [name for name in SCHEMAS[kind].fields if name != "type"]
            odd = {name: chance.choice(values) for name in names if chance.random() < 0.1}
            await player.send(kind, **{name: sane[name] for name in names if name in sane} | odd)
            await asyncio.sleep(0)
        await player.socket.send_str("{")

    async def listen(player):
        while (error := await player.wait("error"))["code"] != "invalid_json":
            assert error["code"] != "internal_error"

    async with crowd_at(rooms.port) as crowd:
        players = [await crowd.connect("FUZZ00") for _ in range(4)]
        talk = (babble(player, random.Random(n)) for n, player in enumerate(players))
        await asyncio.gather(*talk, *map(listen, players))
    assert any(player.all_of("block_placed") for player in players)


@pytest.fixture(scope="module")
def strict(environment):
    with Rooms(burst=10, messages_a_second=0.01) as running:
        yield running


@run
async def test_a_flood_is_refused_and_then_cut_off(strict):
    async with crowd_at(strict.port) as crowd:
        player, giant = await crowd.connect(), await crowd.connect()
        codes = [await player.refused("hint") for _ in range(21)]
        assert codes == ["not_in_room"] * 10 + ["too_many_messages"] * 11
        assert (await player.socket.receive(60)).data == aiohttp.WSCloseCode.POLICY_VIOLATION
        await giant.socket.send_str(" " * 2**18 + " ")
        assert (await giant.socket.receive(60)).type is not aiohttp.WSMsgType.TEXT


@pytest.mark.parametrize("frame", ["ping", "pong"])
@run
async def test_a_flood_of_control_frames_is_cut_off(strict, frame):
    async with crowd_at(strict.port) as crowd:
        player = await crowd.connect()
        for _ in range(21):
            await getattr(player.socket, frame)()
        assert {(await player.wait("error"))["code"] for _ in range(11)} == {"too_many_messages"}
        assert (await player.socket.receive(60)).data == aiohttp.WSCloseCode.POLICY_VIOLATION


@run
async def test_sighup_reads_the_lists_again_and_games_go_on(environment, tmp_path):
    with Rooms("--wordlists", tmp_path, first_fall=600, sweep=0.05) as running:
        async with crowd_at(running.port) as crowd:
            (player,) = await crowd.game(1)
            for name, text, logged in ("pets", "cat", "new files"), ("bad", "2\na/S", "bad.txt"):
                (tmp_path / f"{name}.txt").write_text(text)
                running.process.send_signal(signal.SIGHUP)
                wait_for(lambda logged=logged: logged in running.log)
                assert (await crowd.create(wordlist="pets")).seat["wordlist"] == "pets"
            await player.send("place_block", x=0)
            await player.wait("block_placed")


@pytest.mark.slow
@run
async def test_one_who_does_not_read_holds_nobody_up_and_can_resume(rooms):
    async with crowd_at(rooms.port) as crowd:
        deaf, other = await crowd.game(2)
        lost = asyncio.create_task(other.wait("players"))
        with pytest.raises(ConnectionError):
            await pester(deaf)
        assert not (await lost)["players"][0]["connected"]
        await other.send("place_block", x=0)
        moved = await other.wait("block_placed")
        assert (await crowd.resume(deaf)).seat["players"][1]["board"] == moved["board"]


async def pester(player):
    """Each answer is larger than its question, so the buffers fill."""
    for _ in range(1_000_000):
        await player.socket.send_str(json.dumps({"type": "join_room", "x": 1}))
        await asyncio.sleep(0)


@run
async def test_rooms_connections_and_idle_time_are_bounded(environment):
    limits = {"rooms": 1, "connections": 3, "unseated": 2, "seat_kept": 0.1, "idle_room": 3}
    with Rooms(**limits, sweep=0.05) as small:
        async with crowd_at(small.port) as crowd:
            host = await crowd.create()
            guest, loiterer = await crowd.join(host.code), await crowd.connect()
            with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
                await crowd.connect()
            assert await loiterer.refused("create_room", player_name="A") == "server_full"
            await guest.socket.close()
            assert [len((await host.wait("players"))["players"]) for _ in range(3)] == [2, 2, 1]
            for player in loiterer, host:
                assert (await player.wait("error"))["code"] == "idle"
            await crowd.create(host.code)


@run
async def test_a_silent_line_is_found_out(environment):
    with Rooms(heartbeat=0.4) as attentive:
        async with crowd_at(attentive.port) as crowd:
            host = await crowd.create()
            await crowd.join(host.code)  # It never reads again, so it answers no ping.
            connected = [(await host.wait("players"))["players"][1]["connected"] for _ in range(2)]
            assert connected == [True, False]


@run
async def test_origins_and_keys(environment):
    with Rooms("--cors-origins", "https://a.test", env={"TILERACK_API_KEYS": "sesame"}) as guarded:
        async with crowd_at(guarded.port) as crowd:
            for origin in "https://b.test", "null", crowd.url + "0":
                with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                    await crowd.connect(origin=origin)
            for origin in "https://a.test", crowd.url:
                player = await crowd.connect(origin=origin)
                assert await player.refused("create_room", player_name="A") == "unauthorized"
            assert (
                await player.refused("create_room", player_name="A", api_key="") == "unauthorized"
            )
            await crowd.join((await crowd.create(api_key="sesame")).code)
            key = {"Authorization": "Bearer sesame"}
            await (await crowd.connect(headers=key)).enter("create_room", player_name="A")
            assert guarded.ask("/metrics")[0] == 401
            assert b"tilerack_rooms 2.0" in guarded.ask("/metrics", headers=key)[1]
        assert "sesame" not in guarded.log


def test_the_plain_routes(rooms, tilerack):
    assert rooms.json("/healthz") == {"status": "ok"}
    assert rooms.json("/api/wordlists") == tilerack.wordlists()
    assert [rooms.ask(path)[0] for path in ("/", "/game?room=ABC123", "/ws")] == [200, 200, 400]
    assert json.loads(rooms.ask("/static/..%2F__init__.py")[1])["code"] == "not_found"


@pytest.mark.parametrize(
    ("drain", "seconds"), [pytest.param(600, 2, marks=pytest.mark.slow), (2, 600)]
)
@run
async def test_sigterm_lets_a_game_finish_for_a_time(environment, drain, seconds):
    with Rooms("--drain-seconds", drain) as stopping:
        async with crowd_at(stopping.port) as crowd:
            waiting, late = await crowd.create(), await crowd.connect()
            (player,) = await crowd.game(1, seconds=seconds)
            stopping.process.send_signal(signal.SIGTERM)
            wait_for(lambda: "Stopping" in stopping.log)
            assert await late.refused("create_room", player_name="A") == "shutting_down"
            assert await waiting.refused("start_game") == "shutting_down"
            player = await crowd.resume(player)
            await player.send("place_block", x=0)
            await player.wait("block_placed")
            assert (await player.wait("game_over"))["winner"] == player.id
            assert (await player.wait("error"))["code"] == "shutting_down"
        assert stopping.process.wait(60) == 0
        assert "Traceback" not in stopping.log


@pytest.mark.skipif(not PROGRAM, reason="nginx is not installed")
@run
async def test_two_replicas_behind_nginx_keep_each_room_together(environment):
    with Rooms() as one, Rooms() as two, nginx(one.port, two.port, "rooms-nginx.conf") as port:
        async with crowd_at(port) as crowd:
            for number in range(30):
                host = await crowd.create(f"RoOm{number:02}")
                guests = [await crowd.join(code) for code in (host.code, host.code.lower())]
                assert len(guests[1].seat["players"]) == 3
            await crowd.connect(origin=crowd.url)
            pages = (replica.ask("/metrics")[1].decode() for replica in (one, two))
            counts = [int(re.search(r"^tilerack_rooms (\d+)", page, re.M)[1]) for page in pages]
    assert sum(counts) == 30 > max(counts)


def test_the_manifests_name_the_replicas_that_nginx_expects():
    expected = set(re.findall(r"server (\S+):8001", Path("deploy/rooms-nginx.conf").read_text()))
    assert len(expected) == 2
    for name, pattern in ("compose", r"^  (rooms-\d):"), ("kubernetes", r"^  name: (rooms-\d)"):
        text = Path(f"deploy/rooms-{name}.yaml").read_text()
        assert set(re.findall(pattern, text, re.M)) == expected
