"""The Flask app, with a route for each operation in openapi.yaml."""

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from tilerack.catalog.catalog import Catalog
from tilerack.errors import TilerackError, quote, suggest
from tilerack.operations import contract, refusals  # noqa: F401  (refusals: loaded before the fork)
from tilerack.web import routes
from tilerack.web.access import allow_origins, require_key
from tilerack.web.lean_flask import LeanFlask
from tilerack.web.metrics import Metrics
from tilerack.web.observer import Observer
from tilerack.web.pages import add_pages
from tilerack.web.replies import problem_reply


def create_app(catalog: Catalog, metrics: Metrics) -> Flask:
    app = LeanFlask("tilerack", static_folder=None)
    app.url_map.merge_slashes = False
    settings, views = catalog.settings, routes.views(catalog, metrics)
    for name, (method, path, operation) in contract.operations().items():
        is_guarded = settings.api_keys and operation.get("security") != []
        view = require_key(views[name], settings.api_keys) if is_guarded else views[name]
        app.add_url_rule(path.replace("{", "<").replace("}", ">"), name, view, methods=[method])
    add_pages(app)
    if settings.cors_origins:
        app.wsgi_app = allow_origins(app.wsgi_app, settings.cors_origins)  # type: ignore[assignment]
    app.register_error_handler(TilerackError, problem_reply)
    app.register_error_handler(HTTPException, _http_problem)
    app.wsgi_app = Observer(app, metrics, settings.log_level)  # type: ignore[method-assign]
    return app


def _http_problem(error: HTTPException) -> Response:
    if isinstance(error, NotFound):
        advice = suggest(request.path, [*contract.document()["paths"], "/", "/docs"])
        detail = f"There is nothing at {quote(request.path)}. {advice}"
        return problem_reply(TilerackError("not_found", detail))
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        detail = f"{quote(request.path)} takes {allowed}, not {quote(request.method)}."
        return problem_reply(TilerackError("method_not_allowed", detail), [("Allow", allowed)])
    if error.code == 500:  # Flask has logged the traceback.
        return problem_reply(TilerackError("internal_error", "This is a fault in tilerack."))
    return problem_reply(TilerackError("invalid_request", str(error.description)))
