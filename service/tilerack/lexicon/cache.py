"""Compiled files: named sections of bytes, built once and memory-mapped ever after.

A file is its sections, then a JSON table of them, the table's size, and a SHA-256 of the cache key
and all that went before. So a stale, cut or damaged file fails the same one check.
"""

import fcntl
import hashlib
import logging
import mmap
import os
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeAlias

import orjson

Built: TypeAlias = Mapping[str, bytes | bytearray]
Sections: TypeAlias = dict[str, memoryview]
Loader: TypeAlias = Callable[[Path, str, str, Callable[[], Built]], Sections]  # As `load` is.

FORMAT = 16  # Raise it whenever the same source would compile to different bytes.

_ALIGNMENT = 64
_SIZE_BYTES = 8
_DIGEST_BYTES = 32
_READ_BYTES = 1 << 18

log = logging.getLogger(__name__)
_lock_files: set[BinaryIO] = set()


def cache_key(*parts: bytes) -> str:
    digests = (hashlib.sha256(part).digest() for part in parts)
    return hashlib.sha256(f"{FORMAT} {sys.byteorder}".encode() + b"".join(digests)).hexdigest()


def in_memory(built: Built) -> Sections:
    return {name: memoryview(section).toreadonly() for name, section in built.items()}


def file_of(folder: Path, name: str, key: str) -> Path:
    return folder / f"{name}.{key[:16]}.bin"


def find(folder: Path, name: str, key: str) -> Sections | None:
    return _map(file_of(folder, name, key), key)


def load(folder: Path, name: str, key: str, build: Callable[[], Built]) -> Sections:
    """Map the cached sections, building them first if need be. A folder that fails costs time."""
    path = file_of(folder, name, key)
    if sections := _map(path, key):
        return sections
    with ExitStack() as stack:
        # Whoever comes second waits, and then finds the work done.
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(_locked(folder / f"{name}.lock"))
        if sections := _map(path, key):
            return sections
        log.info("Compiling %s", name)
        built = build()
        try:
            _remove_older(folder, name)
            _write(path, key, built)
        except OSError as error:
            log.warning("Cannot cache %s in %s (%s), so it stays in memory", name, folder, error)
        return _map(path, key) or in_memory(built)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """A fork shares the lock with its child, which must let go, or it would wait for itself."""
    with path.open("ab", buffering=0) as file:
        _lock_files.add(file)
        try:
            fcntl.flock(file, fcntl.LOCK_EX)
            yield
        finally:
            _lock_files.discard(file)
            fcntl.flock(file, fcntl.LOCK_UN)


def _close_lock_files() -> None:
    while _lock_files:
        _lock_files.pop().close()


os.register_at_fork(after_in_child=_close_lock_files)


def _remove_older(folder: Path, name: str) -> None:
    """Removing a file does no harm to a process that has it mapped."""
    ours = re.compile(re.escape(name) + r"\.[0-9a-f]{16}\.(bin|[0-9a-f]+\.part)")
    for path in folder.iterdir():
        if ours.fullmatch(path.name):
            with suppress(OSError):
                path.unlink()


def _write(path: Path, key: str, built: Built) -> None:
    # Never in place: a process that has the old file mapped would crash.
    part = path.with_suffix(f".{os.urandom(4).hex()}.part")
    digest = hashlib.sha256(key.encode())
    try:
        with part.open("xb") as file:
            for piece in packed(built):
                digest.update(piece)
                file.write(piece)
            file.write(digest.digest())
        part.chmod(0o444)
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def packed(built: Built | Sections) -> Iterator[bytes | bytearray | memoryview]:
    """The pieces of a file, but for its digest."""
    table, start = {}, 0
    for name, section in built.items():
        padding = bytes(-len(section) % _ALIGNMENT)
        table[name] = start, start + len(section)
        start += len(section) + len(padding)
        yield from (section, padding)
    yield (listing := orjson.dumps(table))
    yield len(listing).to_bytes(_SIZE_BYTES, "little")


def _map(path: Path, key: str) -> Sections | None:
    try:
        with path.open("rb") as file:
            if not _is_sound(file, key):
                log.warning("The compiled file %s is damaged", path)
                return None
            mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except OSError:
        return None
    with suppress(AttributeError, OSError):  # Searches jump about, so large pages help, if any.
        mapped.madvise(mmap.MADV_HUGEPAGE)
    return unpacked(memoryview(mapped)[:-_DIGEST_BYTES])


def unpacked(whole: memoryview) -> Sections:
    table_end = len(whole) - _SIZE_BYTES
    table_size = int.from_bytes(whole[table_end : table_end + _SIZE_BYTES], "little")
    table = orjson.loads(whole[table_end - table_size : table_end])
    return {name: whole[start:end] for name, (start, end) in table.items()}


def _is_sound(file: BinaryIO, key: str) -> bool:
    """Checked by reading, so that pages which no search touches are never mapped in."""
    digest = hashlib.sha256(key.encode())
    left = os.fstat(file.fileno()).st_size - _DIGEST_BYTES
    while left > 0 and (piece := file.read(min(left, _READ_BYTES))):
        digest.update(piece)
        left -= len(piece)
    return file.read() == digest.digest()
