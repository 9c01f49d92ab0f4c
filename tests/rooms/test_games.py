"""Whole games over real WebSockets, held to the grid routes."""

import asyncio
import random
from itertools import pairwise

import pytest

from tests.rooms.players import Rooms, crowd_at, run

EMPTY = ["." * 10] * 20


async def play_out(player, tilerack, rules, hinted_turns):
    """Takes some hints, and then drops anywhere near the middle. Returns the blocks and score."""
    chance, grid, score = random.Random(hinted_turns), EMPTY, 0
    blocks = [player.heard[-1]["next_block"]]
    while True:
        turn = {"grid": grid, "block": blocks[-1], **rules}
        drops = tilerack.grid_solve(**turn, limit=100)["moves"]
        if len(blocks) <= hinted_turns:
            await player.send("hint")
            if (hinted := await player.wait("hints", "game_over"))["type"] == "game_over":
                return blocks, score
            assert hinted["hints"] == drops[:5]
        else:
            drops = [drop for drop in drops if drop["placement"]["col"] in (3, 4)]
            chance.shuffle(drops)
        drop = drops[0]["placement"]
        await player.send("place_block", x=drop["col"], rotated=drop["direction"] == "down")
        if (placed := await player.wait("block_placed", "game_over"))["type"] == "game_over":
            return blocks, score
        blocks.append(placed["next_block"])
        expected = tilerack.grid_place(**turn, **drop)
        grid, score = expected["grid"], score + expected["score"]
        assert (placed["board"], placed["score"]) == (grid, score)
        assert placed["words_removed"] == [word["word"] for word in expected["words"]]
        if grid[0][4 : 4 + len(blocks[-1])].strip("."):
            await player.wait("board_full")
            await player.wait("game_over")
            return blocks, score


@pytest.mark.parametrize(
    ("count", "rules"),
    [(1, {"min": 3}), (2, {"min": 4, "gravity": True}), (8, {"min": 3, "wordlist": "common"})],
)
@run
async def test_a_whole_game_equals_the_grid_routes(rooms, tilerack, count, rules):
    async with crowd_at(rooms.port) as crowd:
        players = await crowd.game(count, **rules)
        games = (play_out(p, tilerack, rules, 40 + 3 * n) for n, p in enumerate(players))
        results = dict(zip((p.id for p in players), await asyncio.gather(*games), strict=True))
    (over,) = players[0].all_of("game_over")
    assert all(player.all_of("game_over") == [over] for player in players)
    scores = {player: score for player, (_, score) in results.items()}
    assert {each["id"]: each["score"] for each in over["standings"]} == scores
    assert scores[over["winner"]] == max(scores.values()) > 0
    dealt = tilerack.grid_blocks(seed=over["seed"], count=1000, wordlist=rules.get("wordlist"))
    for mover in players:
        blocks = results[mover.id][0]
        assert blocks == dealt["blocks"][: len(blocks)]
        own = [(each["board"], each["score"]) for each in mover.all_of("block_placed")]
        for other in set(players) - {mover}:
            seen = [each for each in other.all_of("player_moved") if each["player_id"] == mover.id]
            assert [(each["board"], each["score"]) for each in seen] == own


async def score_once(player):
    while True:
        await player.send("hint")
        drop = (await player.wait("hints"))["hints"][0]["placement"]
        await player.send("place_block", x=drop["col"], rotated=drop["direction"] == "down")
        if (await player.wait("block_placed"))["score"]:
            return


@run
async def test_the_last_one_standing_plays_on_until_ahead_and_a_rematch_deals_anew(rooms):
    async with crowd_at(rooms.port) as crowd:
        host, guest = await crowd.game(2, min=2)
        await host.send("leave_room")
        assert (await guest.wait("player_finished"))["player_id"] == host.id
        await score_once(guest)
        first = await guest.wait("game_over")
        assert [each["id"] for each in first["standings"]] == [guest.id, host.id]
        await guest.send("start_game", seconds=1)
        assert (await guest.wait("game_started"))["board"] == EMPTY
        second = await guest.wait("game_over")
        assert (second["winner"], len(second["standings"])) == (guest.id, 1)
        assert second["seed"] != first["seed"]


@run
async def test_one_who_has_left_loses_a_tie(rooms):
    async with crowd_at(rooms.port) as crowd:
        host, guest = await crowd.game(2, seconds=2)
        await host.send("leave_room")
        assert (await guest.wait("game_over"))["winner"] == guest.id


@run
async def test_blocks_drop_by_themselves_sooner_and_sooner(environment, tilerack):
    with Rooms(first_fall=0.2, half_fall=0.3, shortest_fall=0.02) as hurried:
        async with crowd_at(hurried.port) as crowd:
            (player,) = await crowd.game(1, min=10)
            await player.wait("board_full")
    views = [*player.all_of("game_started"), *player.all_of("block_placed")]
    for before, after in pairwise(views):
        dropped = tilerack.grid_place(
            grid=before["board"], block=before["next_block"], col=4, min=10
        )
        assert after["board"] == dropped["grid"]
    assert len(views) == 21
    assert views[-2]["drops_in"] <= 0.02 < views[0]["drops_in"]


@run
async def test_a_drop_that_does_not_fit_or_comes_late_changes_nothing(rooms):
    async with crowd_at(rooms.port) as crowd:
        (player,) = await crowd.game(1)
        for drop, code in ({"x": 10}, "off_grid"), ({"x": 0, "turn": 1}, "wrong_turn"):
            await player.send("place_block", **drop)
            assert (await player.wait("block_rejected"))["code"] == code
        await player.send("place_block", x=0, turn=0)
        assert (await player.wait("block_placed"))["turn"] == 1


@run
async def test_a_seat_is_resumed_by_its_token_alone_with_nothing_lost(rooms):
    async with crowd_at(rooms.port) as crowd:
        host, guest = await crowd.game(2, min=2)
        await score_once(host)
        before = host.heard[-1]
        await host.socket.close()
        assert [p["connected"] for p in (await guest.wait("players"))["players"]] == [False, True]
        await guest.send("place_block", x=0)
        moved = await guest.wait("block_placed")

        stranger, knock = await crowd.connect(), {"room_code": host.code, "player_name": "Host"}
        assert await stranger.refused("join_room", **knock) == "game_running"
        assert await stranger.refused("join_room", **knock, token=host.id) == "invalid_token"
        back = await crowd.resume(host)
        assert back.id == host.id
        assert all(back.seat[field] == before[field] for field in ("board", "score", "next_block"))
        assert back.seat["players"][1]["board"] == moved["board"]
        assert host.seat["token"] not in str(guest.heard)

        while back.heard[-1]["score"] <= moved["score"]:  # Or the game would outlast the guest.
            await score_once(back)
        again = await crowd.resume(host)
        assert (await back.wait("error"))["code"] == "seat_resumed"
        await again.socket.close()
        await guest.send("leave_room")
        assert await guest.refused("hint") == "not_in_room"
        assert (await crowd.resume(host)).seat["last_game"]["winner"] == host.id


@run
async def test_the_host_passes_on_and_a_room_has_eight_seats(rooms):
    async with crowd_at(rooms.port) as crowd:
        host = await crowd.create("abc123", name=" <b>Zoë</b> ", wordlist="family")
        guests = [await crowd.join("aBc123") for _ in range(7)]
        assert (host.code, guests[0].seat["wordlist"]) == ("ABC123", "family")
        assert guests[0].seat["players"][0]["name"] == "<b>Zoë</b>"
        ninth = await crowd.connect("ABC123")
        assert await ninth.refused("join_room", room_code="ABC123", player_name="9") == "room_full"
        assert await ninth.refused("create_room", player_name="9") == "room_exists"
        assert await guests[0].refused("start_game") == "not_host"
        await host.send("leave_room")
        assert (await guests[0].wait("players"))["players"][0]["host"]
        await guests[0].send("start_game")
        assert len((await guests[6].wait("game_started"))["players"]) == 7
