"""Errors as HTTP responses, all in the one form."""

import re
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, InternalServerError, MethodNotAllowed, NotFound

from tilerack.contract import openapi, problems
from tilerack.errors import TilerackError, quote, suggest
from tilerack.web.hosting import RETRY_AFTER, ClientGoneError, RefusedError

Headers = Iterable[tuple[str, str]]

# Where the service's own code for a status is not just the status's name.
_CODES = {
    400: "invalid_request",
    413: "too_large",
    414: "url_too_long",
    431: "headers_too_large",
    500: "internal_error",
}


def problem_response(error: TilerackError, headers: Headers = ()) -> Response:
    return _send(problems.problem(error), headers)


def refusal_response(refused: RefusedError) -> Response:
    return problem_response(refused.error, [RETRY_AFTER])


def refusing(app: Flask, error: Exception) -> WSGIApplication:
    """For a server that will not pass a request on. It gets the app's wording and headers."""

    def refuse(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        with app.request_context(environ):
            response = app.process_response(app.make_response(app.handle_user_exception(error)))
            return response(environ, start_response)

    return refuse


def gone_response(_: ClientGoneError) -> Response:
    """Only the log and the metrics will see it. The status is the one that nginx uses."""
    return Response(status="499 Client Closed Request")


def http_problem(error: HTTPException) -> Response | HTTPException:
    """For what Flask raises, and what an added route or hook aborts with."""
    if error is request.routing_exception and isinstance(error, NotFound):
        advice = suggest(request.path, [*openapi.document()["paths"], "/", "/docs"])
        detail = f"There is nothing at {quote(request.path)}. {advice}"
        return problem_response(TilerackError("not_found", detail))
    if error is request.routing_exception and isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        detail = f"{quote(request.path)} takes {allowed}, not {quote(request.method)}."
        return problem_response(TilerackError("method_not_allowed", detail), [("Allow", allowed)])
    if isinstance(error, InternalServerError) and error.original_exception:  # Flask has logged it.
        return problem_response(TilerackError("internal_error", "This is a fault in tilerack."))
    if error.response is not None or error.code is None or error.code < 400:
        return error
    problem = {
        "status": error.code,
        "title": error.name,
        "detail": str(error.description or error.name),
        "code": _CODES.get(error.code, re.sub(r"\W", "_", error.name.lower())),
    }
    return _send(problem, error.get_headers())


def _send(problem: dict[str, Any], headers: Headers) -> Response:
    body = orjson.dumps(problem)
    return Response(body, problem["status"], headers, content_type=problems.MEDIA_TYPE)
