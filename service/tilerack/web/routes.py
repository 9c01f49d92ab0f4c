"""The view for each operation in openapi.yaml. A view parses, calls and serialises."""

import logging
from collections.abc import Callable
from functools import cache
from typing import TypeAlias

import orjson
from flask import Response, request

from tilerack import bundled
from tilerack.catalog.catalog import Catalog
from tilerack.contract import openapi
from tilerack.errors import TilerackError, quote
from tilerack.queries.answers import ANSWERED, DRAWINGS, answer, drawing, game_record
from tilerack.web.caching import cacheable, plain, uncacheable
from tilerack.web.metrics import METRICS_TYPE, SHARED_FOLDER, Metrics
from tilerack.web.reading import read_body, read_picture, read_query

View: TypeAlias = Callable[..., Response]

_JSON = "application/json"
_FRESH_SECONDS = 300

log = logging.getLogger(__name__)


def views(catalog: Catalog, metrics: Metrics) -> dict[str, View]:
    """By operation id."""
    # A shared cache must not hand an answer to someone with no key.
    audience = "private" if catalog.settings.api_keys else "public"
    caching = f"{audience}, max-age={_FRESH_SECONDS}"
    spec = bundled.OPENAPI.read_bytes()
    as_json = cache(lambda: orjson.dumps(openapi.as_written()))
    methods = {name: method for name, (method, _, _) in openapi.operations().items()}
    return {
        **{
            name: _get(name, catalog, caching) if methods[name] == "GET" else _post(name, catalog)
            for name in ANSWERED
        },
        "board": _board(catalog),
        "game": _game(catalog),
        "screenshot": _screenshot(catalog),
        "health": _fixed("health", lambda: uncacheable(b'{"status":"ok"}', _JSON)),
        "metrics": _fixed("metrics", lambda: _scrape(metrics)),
        "openapi": _fixed("openapi", lambda: cacheable(spec, "text/yaml; charset=utf-8", caching)),
        "openapiJson": _fixed("openapiJson", lambda: cacheable(as_json(), _JSON, caching)),
    }


def _get(operation: str, catalog: Catalog, caching: str) -> View:
    fields = openapi.schema_of(operation).fields

    def view(**in_path: str) -> Response:
        body = answer(catalog, operation, read_query(fields, in_path))
        return cacheable(body, _JSON, caching)

    return view


def _post(operation: str, catalog: Catalog) -> View:
    openapi.schema_of(operation)  # Built now, to be shared by the workers.

    def view(**in_path: str) -> Response:
        body = read_body()
        if in_path and isinstance(body, dict):
            for name in in_path.keys() & body.keys():
                raise TilerackError("invalid_request", f"{quote(name)} is given twice.", name)
            body |= in_path
        return plain(answer(catalog, operation, body), _JSON)

    return view


def _board(catalog: Catalog) -> View:
    describe = _post("board", catalog)

    def view() -> Response:
        media_type = _preferred([_JSON, *DRAWINGS])
        if media_type == _JSON:
            return describe()
        picture = drawing(catalog, media_type, read_body())
        return plain(picture.encode(), f"{media_type}; charset=utf-8")

    return view


def _game(catalog: Catalog) -> View:
    describe = _post("game", catalog)

    def view() -> Response:
        if "HTTP_ACCEPT" not in request.environ or _preferred([_JSON, "text/plain"]) == _JSON:
            return describe()
        return plain(game_record(catalog, read_body()).encode(), "text/plain; charset=utf-8")

    return view


def _screenshot(catalog: Catalog) -> View:
    fields = openapi.schema_of("screenshot").fields

    def view() -> Response:
        return plain(answer(catalog, "screenshot", read_query(fields, read_picture())), _JSON)

    return view


def _preferred(media_types: list[str]) -> str:
    """Unlike werkzeug's `best_match`, this looks past a charset. A tie goes to the first."""
    accepted = request.accept_mimetypes
    named = {kind.partition(";")[0].strip(): quality for kind, quality in accepted}
    return max(media_types, key=lambda kind: (named.get(kind, accepted[kind]), kind in named))


def _scrape(metrics: Metrics) -> Response:
    if request.is_multiprocess and not metrics.is_shared:
        log.warning("These metrics are one worker's. To add them all up, set %s.", SHARED_FOLDER)
    return uncacheable(metrics.render(), METRICS_TYPE)


def _fixed(operation: str, respond: Callable[[], Response]) -> View:
    schema = openapi.schema_of(operation)

    def view() -> Response:
        schema.check(read_query(schema.fields, {}))
        return respond()

    return view
