"""The Flask app, with a route for each operation in openapi.yaml."""

from flask import Flask
from werkzeug.exceptions import HTTPException

from tilerack.catalog.catalog import Catalog
from tilerack.catalog.preload import preload
from tilerack.contract import openapi, validation  # noqa: F401  (loaded before the fork)
from tilerack.errors import TilerackError
from tilerack.settings import Settings
from tilerack.web import routes
from tilerack.web.access import allow_origins, require_key
from tilerack.web.errors import gone_response, http_problem, problem_response, refusal_response
from tilerack.web.hosting import ClientGoneError, RefusedError, patiently
from tilerack.web.metrics import Metrics
from tilerack.web.observer import OBSERVER, Observer
from tilerack.web.pages import add_pages
from tilerack.web.reading import MAX_BODY_BYTES


def load_app(settings: Settings, metrics: Metrics) -> Flask:
    catalog = Catalog(settings)
    preload(catalog)
    return create_app(catalog, metrics)


def create_app(catalog: Catalog, metrics: Metrics) -> Flask:
    app = Flask("tilerack", static_folder=None)
    # Werkzeug cuts a chunked body off at its limit, so only one more byte shows that it was over.
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES + 1
    app.url_map.merge_slashes = False
    settings, views = catalog.settings, routes.views(catalog, metrics)
    for name, (method, path, operation) in openapi.operations().items():
        is_guarded = settings.api_keys and operation.get("security") != []
        view = require_key(views[name], settings.api_keys) if is_guarded else views[name]
        app.add_url_rule(
            path.replace("{", "<").replace("}", ">"), name, patiently(view), methods=[method]
        )
    add_pages(app)
    if settings.cors_origins:
        allow_origins(app, settings.cors_origins)
    app.register_error_handler(TilerackError, problem_response)
    app.register_error_handler(RefusedError, refusal_response)
    app.register_error_handler(ClientGoneError, gone_response)
    app.register_error_handler(HTTPException, http_problem)
    observer = Observer(app.wsgi_app, metrics, settings.log_level)
    app.wsgi_app = app.extensions[OBSERVER] = observer  # type: ignore[method-assign]
    return app
