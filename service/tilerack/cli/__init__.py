"""The `tilerack` command."""

import io
import logging
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from tilerack.cli.arguments import parse
from tilerack.errors import TilerackError
from tilerack.files.text import bad_file
from tilerack.settings import ROOMS_PORT, Settings

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = parse(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):  # JSON is UTF-8, but a terminal may not be.
        is_json = getattr(arguments, "json", False) or getattr(arguments, "ipuz", False)
        encoding = "utf-8" if is_json else None
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    # NumPy would start a thread for each core, in each worker, and reading a picture needs one.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    logging.basicConfig(format="tilerack: %(message)s")
    try:
        if arguments.command == "add":
            _make_folder(arguments.wordlists)
        if arguments.command == "train":
            _make_folder(arguments.leaves)
        is_server = arguments.command in ("serve", "rooms")
        port = ROOMS_PORT if arguments.command == "rooms" else Settings.port
        settings = Settings.load(vars(arguments), serving=is_server, default_port=port)
        arguments.run(arguments, settings)
        sys.stdout.flush()
    except TilerackError as error:
        print(f"tilerack: {error.detail}", file=sys.stderr)
        return 1
    except BrokenPipeError:  # As after `| head`. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _make_folder(folder: str | None) -> None:
    """Before the settings are read, since to them a missing folder is a mistake."""
    try:
        Path(folder or ".").mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise bad_file(Path(folder or "."), f"cannot be made ({error.strerror}).") from None
