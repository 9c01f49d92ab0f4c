"""Every setting, declared once. Each is a `TILERACK_*` variable, and all but secrets are flags."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from tilerack.errors import TilerackError, quote

ROOMS_PORT = 8001


def variable(name: str) -> str:
    return f"TILERACK_{name.upper()}"


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (re.fullmatch("[0-9]{1,15}", text) and low <= int(text) <= high):
            raise ValueError(f"must be a whole number from {low:,} to {high:,}, not {quote(text)}")
        return int(text)

    return read


def _path(text: str) -> Path:
    return Path(text).expanduser().absolute()


def _folder(text: str) -> Path:
    if not _path(text).is_dir():
        raise ValueError(f"must be a folder, and {text} is not one")
    return _path(text)


def _keys(text: str) -> tuple[str, ...]:
    keys = tuple(text.replace(",", " ").split())
    if not keys or not text.isascii():
        raise ValueError("must be ASCII keys with commas between")  # Never echo a secret.
    return keys


def _origins(text: str) -> frozenset[str]:
    # As browsers send them: in lower case, and with no usual port or final slash.
    written = (origin.rstrip("/") for origin in text.lower().replace(",", " ").split())
    origins = [o.removesuffix(":443" if o.startswith("https:") else ":80") for o in written]
    for origin in origins:
        if origin != "*" and not re.fullmatch(r"[a-z][a-z0-9+.-]*://[^/*\s]+", origin):
            raise ValueError(f"must be origins such as https://example.com, not {quote(origin)}")
    return frozenset(origins)


def _log_level(text: str) -> str:
    if text.lower() not in ("info", "warning", "error"):
        raise ValueError(f"must be info, warning or error, not {quote(text)}")
    return text.upper()


def _default_cache() -> Path:
    if home := os.environ.get("XDG_CACHE_HOME"):
        return Path(home, "tilerack")
    try:
        return Path.home() / ".cache" / "tilerack"
    except RuntimeError:  # A container may run as a user with no name.
        return Path("/var/cache/tilerack")


def _about(read: Callable[[str], object], value: str, help: str, **more: object) -> dict[str, Any]:
    return {"read": read, "value": value, "help": help, **more}


@dataclass(frozen=True)
class Settings:
    host: str = field(default="127.0.0.1", metadata=_about(str, "HOST", "the address to listen on"))
    port: int = field(
        default=8000,
        metadata=_about(_number(0, 65535), "PORT", "the port to listen on", also="PORT"),
    )
    metrics_port: int | None = field(
        default=None,
        metadata=_about(_number(1, 65535), "PORT", "a second port, where /metrics needs no key"),
    )
    workers: int | None = field(
        default=None,
        metadata=_about(
            _number(1, 1024),
            "N",
            "worker processes; one for each usable CPU if unset",
            only="serve",
        ),
    )
    wordlists: Path | None = field(
        default=None,
        metadata=_about(_folder, "DIR", "a folder of your own word lists", engine=True),
    )
    default_wordlist: str = field(
        default="modern",
        metadata=_about(str, "NAME", "the list for a request that names none", engine=True),
    )
    rulesets: Path | None = field(
        default=None, metadata=_about(_folder, "DIR", "a folder of your own rulesets", engine=True)
    )
    leaves: Path | None = field(
        default=None,
        metadata=_about(_folder, "DIR", "a folder of your own leave values", engine=True),
    )
    cache: Path = field(
        default_factory=_default_cache,
        metadata=_about(_path, "DIR", "where compiled lists go", engine=True),
    )
    work_budget: int = field(
        default=100_000_000,
        metadata=_about(_number(1, 10**12), "STEPS", "the most work for one request", engine=True),
    )
    client_timeout: int = field(
        default=5, metadata=_about(_number(1, 3600), "SECONDS", "how long to wait for a client")
    )
    drain_seconds: int = field(
        default=300,
        metadata=_about(
            _number(0, 86_400), "SECONDS", "how long games may go on after SIGTERM", only="rooms"
        ),
    )
    cors_origins: frozenset[str] = field(
        default=frozenset(),
        metadata=_about(_origins, "ORIGINS", "origins whose pages may call, with commas between"),
    )
    api_keys: tuple[str, ...] = field(
        default=(), repr=False, metadata=_about(_keys, "KEYS", "bearer tokens", secret=True)
    )
    log_level: str = field(
        default="INFO", metadata=_about(_log_level, "LEVEL", "info logs every request")
    )

    @classmethod
    def load(
        cls,
        given: Mapping[str, object],
        *,
        serving: bool = False,
        given_as: Callable[[str], str] = flag,
        default_port: int = 8000,
    ) -> "Settings":
        """What is `given` wins over the environment. Only a server reads a server's settings."""
        values: dict[str, Any] = {"port": default_port}
        for setting in fields(cls):
            about = setting.metadata
            names = [variable(setting.name), *([about["also"]] if "also" in about else [])]
            sources = {given_as(setting.name): given.get(setting.name)}
            sources |= {name: os.environ.get(name) or None for name in names}
            source = next((name for name, text in sources.items() if text is not None), None)
            if source and (serving or about.get("engine")):
                try:
                    values[setting.name] = about["read"](str(sources[source]).strip())
                except ValueError as error:
                    raise TilerackError("invalid_setting", f"{source} {error}.") from None
        if values.get("metrics_port") == values["port"]:
            raise TilerackError("invalid_setting", "The port for metrics must be another port.")
        return cls(**values)
