"""Errors as RFC 9457 problems. This is the one place where a code gets its status."""

from http import HTTPStatus
from typing import Any

from tilerack.errors import TilerackError

MEDIA_TYPE = "application/problem+json"

# Every other code is for a request that is well formed but impossible.
_STATUSES = {
    "invalid_json": HTTPStatus.BAD_REQUEST,
    "invalid_request": HTTPStatus.BAD_REQUEST,
    "unauthorized": HTTPStatus.UNAUTHORIZED,
    "not_found": HTTPStatus.NOT_FOUND,
    "method_not_allowed": HTTPStatus.METHOD_NOT_ALLOWED,
    "request_timeout": HTTPStatus.REQUEST_TIMEOUT,
    "length_required": HTTPStatus.LENGTH_REQUIRED,
    "too_large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "url_too_long": HTTPStatus.REQUEST_URI_TOO_LONG,
    "unsupported_encoding": HTTPStatus.UNSUPPORTED_MEDIA_TYPE,
    "headers_too_large": HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE,
    "internal_error": HTTPStatus.INTERNAL_SERVER_ERROR,
    "overloaded": HTTPStatus.SERVICE_UNAVAILABLE,
    "unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
}
# Python 3.13 renamed these, and an answer should not depend on the Python that serves it.
_TITLES = {413: "Content Too Large", 414: "URI Too Long", 422: "Unprocessable Content"}


def problem(error: TilerackError) -> dict[str, Any]:
    status = _STATUSES.get(error.code, HTTPStatus.UNPROCESSABLE_ENTITY)
    return {
        "status": status.value,
        "title": _TITLES.get(status, status.phrase),
        "detail": error.detail,
        "code": error.code,
        **({"field": error.field} if error.field else {}),
    }
