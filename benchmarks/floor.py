"""The yardstick: an empty Flask JSON route, with no logs or metrics, on tilerack's own worker."""

import sys
import tempfile
from pathlib import Path

from flask import Flask

from tilerack.cli.arguments import parse
from tilerack.server.master import Server
from tilerack.settings import Settings
from tilerack.web.logs import log_as_json
from tilerack.web.metrics import Metrics
from tilerack.web.observer import Observer

app = Flask(__name__)


@app.get("/")
def empty():
    return {}


# The worker reports its own faults to this, but no request passes through it.
app.extensions["tilerack.observer"] = Observer(app, Metrics(), "INFO")
log_as_json("INFO")
with tempfile.TemporaryDirectory() as scratch:
    Server(
        Settings.load(vars(parse(sys.argv[1:])), serving=True), Path(scratch), lambda: app, id
    ).run()
