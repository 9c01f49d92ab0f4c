"""What a server may tell the app, and how a busy one stops a request's work. All is optional."""

from collections.abc import Callable

from flask import Response

from tilerack.errors import TilerackError

BODY = "tilerack.body"  # In a WSGI environ: the whole body, within its limit.
HOLD = "tilerack.hold"  # Likewise: call it with the size of a large answer.
IS_KEYLESS = "tilerack.is_keyless"  # Likewise: true for a scrape on the port for metrics.
RETRY_AFTER = ("Retry-After", "1")


class PostponedError(Exception):
    """The work should start again, once `wait` returns."""

    def __init__(self, wait: Callable[[], None]) -> None:
        self.wait = wait


class ClientGoneError(Exception):
    pass


class RefusedError(Exception):
    """Not a `TilerackError` itself, or a batch would take it for the fault of one request."""

    def __init__(self, error: TilerackError) -> None:
        self.error = error


def overloaded() -> RefusedError:
    detail = "The server has too much work in hand. Send the request again in a moment."
    return RefusedError(TilerackError("overloaded", detail))


def patiently(view: Callable[..., Response]) -> Callable[..., Response]:
    def patient_view(**in_path: str) -> Response:
        try:
            return view(**in_path)
        except PostponedError as postponed:
            wait = postponed.wait
        wait()  # Only out here has the first try's memory been let go.
        return view(**in_path)

    return patient_view
