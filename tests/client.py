"""A client for the app in this process, which holds every answer to openapi.yaml."""

from functools import cache

import jsonschema_rs

from tilerack.catalog.catalog import Catalog
from tilerack.contract import openapi
from tilerack.settings import Settings
from tilerack.web.app import create_app
from tilerack.web.metrics import Metrics


class Client:
    def __init__(self, **settings):
        loaded = Settings.load({"log_level": "warning", **settings}, serving=True)
        self.app = create_app(Catalog(loaded), Metrics())
        self.raw = self.app.test_client()

    def send(self, method, path, **options):
        response = self.raw.open(path, method=method, **options)
        operation, _ = self.app.url_map.bind("").match(path.partition("?")[0], method)
        status = "4XX" if 400 <= response.status_code < 500 else str(response.status_code)
        if response.is_json:
            _validator(operation, status, response.mimetype).validate(response.json)
        return response

    def get(self, path, **query):
        return _answer(self.send("GET", path, query_string=query or None))

    def post(self, path, **body):
        return _answer(self.send("POST", path, json=body))

    def refused(self, path, status=422, **body):
        """The problem that a POST gets."""
        response = self.send("POST", path, json=body)
        assert response.status_code == status == response.json["status"], response.text
        return response.json

    def words(self, **fields):
        return [word["word"] for word in self.post("/words", **fields)["words"]]

    def moves(self, **fields):
        return self.post("/solve", **{"limit": 10_000, **fields})["moves"]


def codes(answer):
    return [warning["code"] for warning in answer["warnings"]]


def only(*words):
    return {"words": list(words)}


def board_with(*plays, size=15):
    """Rows with each of `(row, col, text)` written across."""
    rows = ["." * size] * size
    for row, col, text in plays:
        rows[row] = rows[row][:col] + text + rows[row][col + len(text) :]
    return rows


CAT = board_with((7, 6, "CAT"))


def _answer(response):
    assert response.status_code == 200, response.text
    return response.json


@cache
def _validator(operation, status, media_type):
    responses = openapi.operations()[operation][2]["responses"]
    schema = _closed(responses[status]["content"][media_type]["schema"])
    return jsonschema_rs.Draft202012Validator(schema)


def _closed(schema, is_whole=True):
    """The same schema, but a field that it does not name is a fault."""
    closed = dict(schema)
    for key in {"allOf", "oneOf", "anyOf"} & schema.keys():
        closed[key] = [_closed(part, is_whole=False) for part in schema[key]]
    if "items" in schema:
        closed["items"] = _closed(schema["items"])
    if "properties" in schema:
        closed["properties"] = {name: _closed(part) for name, part in schema["properties"].items()}
    has_fields = {"properties", "allOf", "oneOf"} & schema.keys()
    return closed | {"unevaluatedProperties": False} if is_whole and has_fields else closed
