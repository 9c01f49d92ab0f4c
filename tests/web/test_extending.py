"""The app is ordinary Flask, so whatever Flask's manual says to do with one works."""

import flask
import pytest
from flask import abort, g, request, session, url_for
from flask_cors import CORS
from werkzeug.exceptions import NotFound, TooManyRequests
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.test import Client as WSGIClient

from tests.client import Client
from tilerack import TilerackError

WORDS = "/words?letters=cat"


@pytest.fixture
def app():
    return Client().app


@pytest.mark.parametrize(
    ("path", "status"), [(WORDS, 200), ("/", 200), ("/words", 400), ("/x", 404)]
)
def test_hooks_and_signals_run_in_order(app, path, status):
    seen = []

    def note(name):
        return lambda *_, **__: seen.append(name)

    @app.after_request
    def stamp(response):
        seen.append("after")
        response.headers["X-Stamp"] = response.status_code
        return response

    app.before_request(note("before"))
    app.teardown_request(note("teardown"))
    app.teardown_appcontext(note("app teardown"))
    with (
        flask.request_started.connected_to(note("started"), app),
        flask.request_finished.connected_to(note("finished"), app),
    ):
        response = app.test_client().get(path)
    assert seen == ["started", "before", "after", "finished", "teardown", "app teardown"]
    assert response.headers["X-Stamp"] == str(status)


def test_hooks_can_read_the_body_and_rewrite_the_answer(app):
    @app.before_request
    def remember():
        g.rack = request.json["rack"]

    @app.after_request
    def shorten(response):
        response.data = f"{g.rack}: {response.json['moves'][0]['score']}"
        return response

    assert app.test_client().post("/solve", json={"rack": "RETAINS"}).text == "RETAINS: 66"


def test_a_hook_can_refuse_a_request(app):
    @app.before_request
    def limit():
        raise TooManyRequests("Slow down.", retry_after=7)

    response = app.test_client().get(WORDS)
    assert (response.status_code, response.headers["Retry-After"]) == (429, "7")
    assert response.json["code"] == "too_many_requests"


def test_an_added_route_has_sessions_an_id_and_metrics(app):
    app.secret_key = "for this test"

    @app.get("/count/<int:step>")
    def count(step):
        session["count"] = session.get("count", 0) + step
        return {"count": session["count"]}

    client = app.test_client()
    client.get("/count/2")
    response = client.get("/count/3", headers={"X-Request-ID": "mine"})
    assert (response.json, response.headers["X-Request-ID"]) == ({"count": 5}, "mine")
    assert 'route="/count/{step}",status="200"} 2.0' in client.get("/metrics").text


@pytest.mark.parametrize(
    ("status", "code"),
    [
        (400, "invalid_request"),
        (403, "forbidden"),
        (404, "not_found"),
        (405, "method_not_allowed"),
        (418, "i_m_a_teapot"),
        (500, "internal_error"),
        (503, "service_unavailable"),
    ],
)
def test_an_added_route_keeps_its_own_status_and_words(app, status, code):
    app.add_url_rule("/mine", "mine", lambda: abort(status, description="Not today."))
    response = app.test_client().get("/mine")
    assert response.headers.getlist("Content-Type") == ["application/problem+json"]
    assert response.status_code == response.json["status"] == status
    assert (response.json["code"], response.json["detail"]) == (code, "Not today.")


def test_an_added_route_can_abort_with_a_whole_response(app):
    own = flask.Response("Mine.", 403)
    app.add_url_rule("/mine", "mine", lambda: abort(403, response=own))
    assert app.test_client().get("/mine").text == "Mine."


def test_a_fault_is_signalled_and_not_shown(app):
    faults = []
    app.add_url_rule("/mine", "mine", lambda: {}["secret"])
    with flask.got_request_exception.connected_to(lambda _, **about: faults.append(about), app):
        response = app.test_client().get("/mine")
    assert (response.status_code, response.json["code"]) == (500, "internal_error")
    assert "secret" not in response.text
    assert isinstance(faults[0]["exception"], KeyError)


def test_added_error_handlers_win(app):
    app.register_error_handler(404, lambda _: ("Lost.", 404))
    app.register_error_handler(TilerackError, lambda error: (error.code, 400))
    client = app.test_client()
    assert client.get("/nowhere").text == "Lost."
    assert client.get(WORDS + "&wordlist=x").text == "unknown_wordlist"


def test_an_extension_works(app):
    CORS(app, origins="https://game.example")
    response = app.test_client().get(WORDS, headers={"Origin": "https://game.example"})
    assert response.headers["Access-Control-Allow-Origin"] == "https://game.example"


def test_a_mounted_app_answers_and_builds_its_urls_under_the_prefix(app):
    app.add_url_rule("/link", "link", lambda: url_for("word", word="qi", _external=True))
    client = WSGIClient(DispatcherMiddleware(NotFound(), {"/tiles": app}))
    link = client.get("/tiles/link").text
    assert link == "http://localhost/tiles/words/qi"
    assert client.get(link).json["word"] == "QI"
    assert client.get("/tiles").location == "http://localhost/tiles/"
