"""Who is in a room, under which names and rules, and for how long."""

import pytest

from tests.rooms.players import Rooms, crowd_at, run
from tilerack.rooms.names import label_for

FAMILY = {"wordlist": "family", "min": 4, "gravity": True, "seconds": 60}


@pytest.mark.parametrize(
    ("name", "taken", "label"),
    [
        ("Ann", ["Anna"], "Ann"),
        ("ann", ["Ann"], "ann 2"),
        ("A\u200bnn", ["Ann"], "A\u200bnn 2"),
        ("Zoe\u0308", ["Zoë"], "Zoe\u0308 2"),
        ("Ann", ["Ann", "Ann  2"], "Ann 3"),
        ("Ann 2", ["Ann", "Ann 2"], "Ann 2 2"),
    ],
)
def test_a_name_that_reads_like_another_gets_a_number(name, taken, label):
    assert label_for(name, taken) == label


@run
async def test_one_who_leaves_a_game_is_listed_apart_and_keeps_a_label(rooms):
    async with crowd_at(rooms.port) as crowd:
        first = await crowd.create(name="Ann")
        second = await crowd.join(first.code, "Ann")
        await first.send("start_game")
        await first.send("place_block", x=0)
        placed = await first.wait("block_placed")
        await first.send("leave_room")
        gone = {"id": first.id, "name": "Ann", "label": "Ann"}
        gone |= {"score": placed["score"], "board": placed["board"]}
        told = await second.wait("players")
        back = await crowd.resume(second)
        for company in told, back.seat:
            assert [(p["name"], p["label"]) for p in company["players"]] == [("Ann", "Ann 2")]
            assert company["departed"] == [gone]


@run
async def test_the_standings_say_who_left(rooms):
    async with crowd_at(rooms.port) as crowd:
        host, guest = await crowd.game(2, seconds=2)
        await host.send("leave_room")
        standings = (await guest.wait("game_over"))["standings"]
        assert [(p["label"], p["left"]) for p in standings] == [("Guest 1", False), ("Host", True)]
        assert "departed" not in (await crowd.resume(guest)).seat


@run
async def test_a_ping_is_answered_in_a_room_or_out_of_one(rooms):
    async with crowd_at(rooms.port) as crowd:
        for player in await crowd.connect(), await crowd.create():
            await player.send("ping")
            assert await player.wait("pong") == {"type": "pong"}


@run
async def test_the_rules_belong_to_the_room_and_only_the_host_sets_them(rooms):
    async with crowd_at(rooms.port) as crowd:
        host = await crowd.create()
        guest = await crowd.join(host.code)
        await host.send("set_rules", **FAMILY)
        assert (await guest.wait("rules"))["rules"] == FAMILY
        assert await guest.refused("set_rules", min=2) == "not_host"
        assert await host.refused("set_rules", wordlist="none", min=2) == "unknown_wordlist"
        assert (await crowd.join(host.code)).seat["rules"] == FAMILY

        await host.send("start_game")  # What it leaves out has the defaults that were released.
        usual = {"wordlist": "family", "min": 3, "gravity": False, "seconds": 300}
        assert (await guest.wait("game_started"))["rules"] == usual
        assert await host.refused("set_rules") == "game_running"


@run
async def test_a_full_room_says_so_during_a_game(rooms):
    async with crowd_at(rooms.port) as crowd:
        host, *_ = await crowd.game(8)
        ninth = await crowd.connect()
        assert await ninth.refused("join_room", room_code=host.code, player_name="9") == "room_full"


@run
async def test_the_host_is_waited_for_longer_than_a_guest(environment):
    with Rooms(seat_kept=0.1, sweep=0.05, first_fall=600) as brief:
        async with crowd_at(brief.port) as crowd:
            host = await crowd.create()
            await host.socket.close()
            guest, passer_by = await crowd.join(host.code), await crowd.join(host.code)
            await passer_by.socket.close()
            while len((await guest.wait("players"))["players"]) == 3:
                pass
            await guest.send("start_game")
            await guest.wait("game_started")
            back = await crowd.resume(host)
            assert [p["host"] for p in back.seat["players"]] == [True, False]
