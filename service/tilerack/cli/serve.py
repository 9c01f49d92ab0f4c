"""`tilerack serve`, the one command that needs the web."""

from argparse import Namespace

from tilerack.settings import Settings


def serve(arguments: Namespace, settings: Settings) -> None:
    from tilerack.web import server  # Flask and gunicorn would slow every other command.

    server.serve(settings)
