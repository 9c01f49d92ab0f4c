"""Flask, without the work that it does on each request for features that this service lacks."""

from collections.abc import Callable
from typing import Any, cast

from flask import Flask, Request, Response
from flask.sessions import NullSession, SessionInterface, SessionMixin
from werkzeug.routing import MapAdapter


class _NoSessions(SessionInterface):
    _session = NullSession()  # It refuses every change, so all requests can share it.

    def open_session(self, app: Flask, request: Request) -> SessionMixin:
        return self._session


class LeanFlask(Flask):
    session_interface = _NoSessions()

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        """No route depends on the host, and no URL is built, so the host need not be parsed."""
        if request is None:
            return None
        return MapAdapter(self.url_map, "", "/", "", "http", request.path, request.method)

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view is async."""
        return func

    def full_dispatch_request(self) -> Response:
        """There are no signals or hooks, and every view and error handler returns a response."""
        try:
            return cast(Response, self.dispatch_request())
        except Exception as error:
            return cast(Response, self.handle_user_exception(error))

    def do_teardown_request(self, exc: BaseException | None = None) -> None:
        """A request opens nothing."""

    do_teardown_appcontext = do_teardown_request
