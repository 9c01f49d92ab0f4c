"""Full rooms on one core, on loopback, in which every player drops a block each second."""

import asyncio
import gc
import os
import random
import time

import orjson

from benchmarks.measure import p99, print_table, process_cpu, pss
from tests.rooms.players import Rooms, crowd_at
from tilerack.rooms.limits import SEATS
from tilerack.work.machine import allow_open_files


async def play(player, room, sent, seconds, delays):
    """`sent` has the times of each player's moves, so that any reader can time them."""
    heard = dict.fromkeys(room, 0)

    async def drop():
        start = time.perf_counter() + random.random()
        for turn in range(seconds):
            await asyncio.sleep(start + turn - time.perf_counter())
            sent[player.id].append(start + turn)  # So that a late sender hides no delay.
            await player.send("place_block", x=(0, 2, 6, 8)[turn % 4], turn=turn)

    async def listen():
        while sum(heard.values()) < SEATS * seconds:
            message = orjson.loads((await player.socket.receive()).data)
            if message["type"] not in ("block_placed", "player_moved"):
                raise SystemExit(f"A player was sent {message}")
            mover = message.get("player_id", player.id)
            delays.append(1000 * (time.perf_counter() - sent[mover][heard[mover]]))
            heard[mover] += 1

    await asyncio.gather(
        drop(), asyncio.wait([asyncio.create_task(listen())], timeout=seconds + 10)
    )


async def drill(server, room_count, seconds):
    async with crowd_at(server.port) as crowd:
        rooms = await asyncio.gather(*(crowd.game(SEATS, gravity=True) for _ in range(room_count)))
        sent, delays = {player.id: [] for room in rooms for player in room}, []
        before, started = process_cpu(server.process.pid), time.perf_counter()
        await asyncio.gather(
            *(play(p, [q.id for q in room], sent, seconds, delays) for room in rooms for p in room)
        )
        busy = (process_cpu(server.process.pid) - before) / (time.perf_counter() - started) / 1e4
        lost = len(sent) * SEATS * seconds - len(delays)
        row = [len(sent), f"{len(delays):,}", lost, p99(delays), max(delays), busy]
        header = ["Players", "Messages", "Lost", "p99, ms", "Longest, ms", "CPU, %", "PSS, MiB"]
        print_table(
            "From a move to each player's hearing of it",
            header,
            [[*row, pss([server.process.pid])]],
        )
        if lost:
            raise SystemExit("Messages were lost.")


def run(rooms, seconds):
    allow_open_files(rooms * SEATS + 100)
    first, *others = sorted(os.sched_getaffinity(0))
    with Rooms("--log-level", "info") as running:
        os.sched_setaffinity(running.process.pid, [first])
        os.sched_setaffinity(0, others or [first])
        gc.disable()  # The players' own pauses would be counted against the server.
        asyncio.run(drill(running, rooms, seconds))
