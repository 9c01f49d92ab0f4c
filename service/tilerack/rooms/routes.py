"""The pages, the WebSocket, and the routes for operators."""

import asyncio
from typing import Any

import orjson
from aiohttp import web
from aiohttp.typedefs import Handler
from prometheus_client import CONTENT_TYPE_LATEST

from tilerack.catalog.catalog import Catalog
from tilerack.contract.problems import MEDIA_TYPE, problem
from tilerack.errors import TilerackError
from tilerack.pages import page_files
from tilerack.queries.answers import answer
from tilerack.rooms.connection import Connection
from tilerack.rooms.limits import Limits
from tilerack.rooms.lobby import Lobby
from tilerack.rooms.messages import RoomError
from tilerack.rooms.metrics import Metrics
from tilerack.rooms.player import Player
from tilerack.web.keys import CHALLENGE, HOW_TO_SEND, Keys

_CODES = {400: "invalid_request", 403: "forbidden", 404: "not_found", 405: "method_not_allowed"}
_NO_STORE = {"Cache-Control": "no-store"}


class Routes:
    def __init__(self, catalog: Catalog, limits: Limits) -> None:
        self.lobby = Lobby(catalog, limits)
        self.connections: set[Connection] = set()
        self._settings, self._limits = catalog.settings, limits
        self._keys, self._files = Keys(catalog.settings.api_keys), page_files("rooms")
        self._metrics = Metrics(self.lobby, self.connections)

    def app(self) -> web.Application:
        app = web.Application(middlewares=[_as_problems])
        app.router.add_get("/", self._page, name="lobby")
        app.router.add_get("/game", self._page, name="game")
        app.router.add_get("/static/{name:.+}", self._page)
        app.router.add_get("/api/wordlists", self._list_wordlists)
        app.router.add_get("/healthz", self._health)
        app.router.add_get("/metrics", self._show_metrics)
        app.router.add_get("/ws", self._play)
        return app

    async def _page(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name") or f"rooms/{request.match_info.route.name}.html"
        if not (file := self._files.get(name)):
            raise web.HTTPNotFound
        body = file.path.read_bytes()
        headers = {"Content-Type": file.content_type, "Cache-Control": "no-cache"}
        return web.Response(body=body, headers=headers | file.headers(body))

    async def _list_wordlists(self, request: web.Request) -> web.Response:
        # It waits for any list that is still being compiled.
        body = await asyncio.to_thread(answer, self.lobby.catalog, "wordlists", {})
        return web.json_response(body=body)

    async def _health(self, request: web.Request) -> web.Response:
        if self.lobby.is_closing:
            raise TilerackError("unavailable", "This server is stopping.")
        return web.json_response({"status": "ok"}, headers=_NO_STORE)

    async def _show_metrics(self, request: web.Request) -> web.Response:
        is_keyless = request.get_extra_info("sockname")[1] == self._settings.metrics_port
        if not (is_keyless or self._keys.admit(request.headers.get("Authorization", ""))):
            raise TilerackError("unauthorized", HOW_TO_SEND)
        headers = _NO_STORE | {"Content-Type": CONTENT_TYPE_LATEST}
        return web.Response(body=self._metrics.render(), headers=headers)

    async def _play(self, request: web.Request) -> web.StreamResponse:
        self._check_origin(request)
        limits, transport = self._limits, request.transport
        if len(self.connections) >= limits.connections or not transport:
            raise TilerackError("overloaded", "This server has no place for another player.")
        socket = web.WebSocketResponse(
            heartbeat=limits.heartbeat,
            max_msg_size=limits.frame_bytes,
            compress=False,
            autoping=False,  # So that pings count towards the limit on messages.
        )
        connection = Connection(socket, transport.abort, limits, self._metrics)
        came_with = request.query.get("room"), request.headers.get("Authorization", "")
        self.connections.add(connection)
        try:
            await socket.prepare(request)
            await connection.serve(Player(connection, self.lobby, self._keys, *came_with))
        finally:
            self.connections.remove(connection)
        return socket

    def _check_origin(self, request: web.Request) -> None:
        """Only browsers send one, and they let any page open a WebSocket to any host."""
        origin, listed = request.headers.get("Origin", "").lower(), self._settings.cors_origins
        is_own = origin.partition("://")[2] == request.host.lower()
        if origin and not (is_own or origin in listed or "*" in listed):
            raise web.HTTPForbidden(text="This origin is not listed in --cors-origins.")

    def send_everyone_away(self) -> None:
        for room in self.lobby.playing:
            room.running_game().end()
        for connection in self.connections:
            connection.hang_up(RoomError("shutting_down", "This server has stopped."))


@web.middleware
async def _as_problems(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        response = await handler(request)
    except TilerackError as error:
        response = _problem(problem(error))
    except web.HTTPClientError as error:
        code = _CODES.get(error.status, "invalid_request")
        about = {"status": error.status, "title": error.reason}
        response = _problem(about | {"detail": error.text, "code": code})
    if not response.prepared:
        response.headers["X-Content-Type-Options"] = "nosniff"
    return response


def _problem(fields: dict[str, Any]) -> web.Response:
    status = fields["status"]
    headers = {401: [CHALLENGE], 503: [("Retry-After", "1")]}.get(status)
    body = orjson.dumps(fields)
    return web.Response(status=status, body=body, content_type=MEDIA_TYPE, headers=headers)
