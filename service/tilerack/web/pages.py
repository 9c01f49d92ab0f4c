"""The page to try the service on, and the API reference. Neither needs a key; their calls do."""

import re
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from pathlib import PurePath

from flask import Flask, Response, abort

from tilerack.errors import quote
from tilerack.web.caching import cacheable
from tilerack.web.interruptions import patiently

_CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_VIEWER_FILES = ("swagger-ui-bundle.js", "swagger-ui.css")


def add_pages(app: Flask) -> None:
    """The files are listed now, so no name from a URL ever reaches the file system."""
    viewer = files("flask_swagger_ui") / "dist"
    paths = [*(files("tilerack.web") / "page").iterdir(), *(viewer / n for n in _VIEWER_FILES)]
    served = {path.name: path for path in paths if PurePath(path.name).suffix in _CONTENT_TYPES}

    def send(name: str) -> Response:
        if name not in served:
            abort(404, f"The pages have no file {quote(name)}.")
        # By path, the dates and tags would be the file system's, and differ between replicas.
        body = served[name].read_bytes()
        response = cacheable(body, _CONTENT_TYPES[PurePath(name).suffix], "no-cache")
        if name.endswith(".html"):
            response.headers["Content-Security-Policy"] = _policy(name, body)
        return response

    app.add_url_rule("/", "page", lambda: send("index.html"))
    app.add_url_rule("/docs", "docs", lambda: send("docs.html"))
    app.add_url_rule("/static/<name>", "static", patiently(send))


def _policy(name: str, page: bytes) -> str:
    inline = map(sha256, re.findall(rb"<script>(.*?)</script>", page, re.S))
    hashes = "".join(f" 'sha256-{b64encode(script.digest()).decode()}'" for script in inline)
    icons = " data:" if name == "docs.html" else ""  # The viewer's style sheet has its own inline.
    return (
        f"default-src 'none'; script-src 'self'{hashes}; style-src 'self'; connect-src 'self';"
        f" base-uri 'none'; form-action 'none'; frame-ancestors 'none'; img-src 'self'{icons}"
    )
