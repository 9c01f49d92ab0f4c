"""A smoke test in the system's Firefox. Playwright drives only its own, so this speaks BiDi."""

import asyncio
import re
import shutil
import subprocess
from contextlib import asynccontextmanager

import aiohttp
import pytest

from tests.rooms.players import Rooms, run
from tests.server import HOST, wait_for

FIREFOX = shutil.which("firefox-esr")


class Firefox:
    def __init__(self, socket):
        self.socket, self.faults = socket, []

    async def command(self, method, **params):
        await self.socket.send_json({"id": 1, "method": method, "params": params})
        while (message := await self.socket.receive_json(timeout=90))["type"] == "event":
            if message["params"]["level"] == "error":
                self.faults.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    async def go(self, server, path):
        url = f"http://{HOST}:{server.port}/{path}"
        await self.command(
            "browsingContext.navigate", context=self.context, url=url, wait="complete"
        )

    async def find(self, selector, count=1):
        """Waits until there are at least so many."""
        locator = {"type": "css", "value": selector}
        for _ in range(600):
            found = await self.command(
                "browsingContext.locateNodes", context=self.context, locator=locator
            )
            if len(found["nodes"]) >= count:
                return found["nodes"][0]
            await asyncio.sleep(0.05)
        raise AssertionError(f"There is no {selector}")

    async def click(self, selector):
        origin = {
            "type": "element",
            "element": {"sharedId": (await self.find(selector))["sharedId"]},
        }
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        await self._perform(
            "pointer", [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}, *press]
        )

    async def type(self, text):
        await self._perform(
            "key", [{"type": t, "value": c} for c in text for t in ("keyDown", "keyUp")]
        )

    async def _perform(self, kind, actions):
        source = {"type": kind, "id": kind, "actions": actions}
        await self.command("input.performActions", context=self.context, actions=[source])


@asynccontextmanager
async def opened(folder):
    log = folder / "log"
    (folder / "user.js").write_text('user_pref("network.dns.disabled", true);')  # It calls nobody.
    flags = ["--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
    with log.open("w") as errors, subprocess.Popen([FIREFOX, *flags], stderr=errors) as process:
        try:
            address = wait_for(lambda: re.search(r"listening on (ws://\S+)", log.read_text()))[1]
            async with (
                aiohttp.ClientSession() as client,
                client.ws_connect(f"{address}/session") as socket,
            ):
                firefox = Firefox(socket)
                await firefox.command("session.new", capabilities={})
                firefox.context = (await firefox.command("browsingContext.create", type="tab"))[
                    "context"
                ]
                size = {"width": 1200, "height": 900}
                await firefox.command(
                    "browsingContext.setViewport", context=firefox.context, viewport=size
                )
                await firefox.command(
                    "session.subscribe", events=["log.entryAdded"], contexts=[firefox.context]
                )
                yield firefox
        finally:
            process.terminate()


@pytest.mark.skipif(not FIREFOX, reason="firefox-esr is not installed")
@run
async def test_every_tab_and_a_room(server, tmp_path):
    with Rooms() as rooms:
        async with opened(tmp_path) as firefox:
            await firefox.go(server, "")
            await firefox.find("#board .new")
            await firefox.click("#clear")
            await firefox.click("#board [data-square=G8]")
            await firefox.type("cat?")
            await firefox.find("#board [data-square=I8].tile.blank")
            await firefox.click("#moves tbody button")
            await firefox.click("#play-move")
            await firefox.find("#board .tile", 4)

            await firefox.click("nav [href$=play]")
            await firefox.find("#play-rack button", 7)
            await firefox.click("#pass")
            await firefox.click("#pass-dialog[open] .main")
            await firefox.find("#turns tbody tr", 2)

            await firefox.click("nav [href$=crossword]")
            await firefox.click("#crossword [data-square=A2]")
            await firefox.type("water")
            await firefox.click("#fill")
            await firefox.find("#clues li", 10)

            await firefox.click("nav [href$=words]")
            await firefox.click("#letters")
            await firefox.type("eeexys")
            await firefox.find("#words li", 11)

            await firefox.click("nav [href$=blocks]")
            await firefox.find("#grid .new")
            await firefox.click("#grid")
            await firefox.type(" ")
            await firefox.find("#grid .tile")

            await firefox.go(rooms, "")
            await firefox.click("#name")
            await firefox.type("Ada")
            await firefox.click("#create-form button")
            await firefox.click("#waiting:not([hidden]) #start")
            await firefox.find("#grid .new")
            await firefox.type(" ")
            await firefox.find("#grid .tile")
    assert firefox.faults == []
