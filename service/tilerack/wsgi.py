"""The Flask app, for any WSGI server: `gunicorn tilerack.wsgi:app`."""

from tilerack.settings import Settings
from tilerack.web.app import load_app
from tilerack.web.logs import log_as_json
from tilerack.web.metrics import Metrics

__all__ = ["app"]

_settings = Settings.load({}, serving=True)
log_as_json(_settings.log_level, "tilerack")  # The root logger belongs to whoever imports this.
app = load_app(_settings, Metrics())
