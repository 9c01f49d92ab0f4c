"""The files of the pages: those of the `service`, those of the `rooms`, and what they share."""

import re
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePath
from typing import NamedTuple

_CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


class PageFile(NamedTuple):
    path: Traversable
    content_type: str

    def headers(self, body: bytes) -> dict[str, str]:
        if not self.path.name.endswith(".html"):
            return {}
        inline = map(sha256, re.findall(rb"<script>(.*?)</script>", body, re.S))
        hashes = "".join(f" 'sha256-{b64encode(script.digest()).decode()}'" for script in inline)
        icons = " data:" if self.path.name == "docs.html" else ""  # The viewer has its own inline.
        policy = (
            f"default-src 'none'; script-src 'self'{hashes}; style-src 'self'; connect-src 'self';"
            f" base-uri 'none'; form-action 'none'; frame-ancestors 'none'; img-src 'self'{icons}"
        )
        return {"Content-Security-Policy": policy}


def page_files(folder: str, more: Iterable[Traversable] = ()) -> dict[str, PageFile]:
    """By path. They are listed now, so no path from a URL ever reaches the file system."""
    root = files(__name__)
    paths = {
        f"{at}/{each.name}": each for at in ("common", folder) for each in (root / at).iterdir()
    }
    paths |= {each.name: each for each in more}
    kinds = {name: _CONTENT_TYPES.get(PurePath(name).suffix) for name in paths}
    return {name: PageFile(paths[name], kind) for name, kind in kinds.items() if kind}
