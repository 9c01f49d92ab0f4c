"""The page to try the service on, and the API reference. Neither needs a key; their calls do."""

from importlib.resources import files
from pathlib import PurePath

from flask import Flask, Response, abort, request

from tilerack.web.replies import cacheable

_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_VIEWER_FILES = ("swagger-ui-bundle.js", "swagger-ui.css")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self';"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none'; img-src 'self'"
)
# The viewer's style sheet has its icons inline.
_POLICIES = {"index.html": _POLICY, "docs.html": f"{_POLICY} data:"}


def add_pages(app: Flask) -> None:
    """The files are listed now, so no name from a URL ever reaches the file system."""
    viewer = files("flask_swagger_ui") / "dist"
    paths = [*(files("tilerack.web") / "page").iterdir(), *(viewer / n for n in _VIEWER_FILES)]
    served = {path.name: path for path in paths if PurePath(path.name).suffix in _MEDIA_TYPES}

    def send(name: str) -> Response:
        if name not in served:
            abort(404)
        policy = [("Content-Security-Policy", _POLICIES[name])] if name in _POLICIES else []
        media_type = _MEDIA_TYPES[PurePath(name).suffix]
        return cacheable(served[name].read_bytes(), media_type, request.environ, "no-cache", policy)

    app.add_url_rule("/", "page", lambda: send("index.html"))
    app.add_url_rule("/docs", "docs", lambda: send("docs.html"))
    app.add_url_rule("/static/<name>", "static", send)
