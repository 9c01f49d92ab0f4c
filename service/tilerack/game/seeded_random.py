"""Repeatable chance. The `random` module may change between Pythons; SHA-256 will not."""

import re
from contextlib import suppress
from datetime import date
from hashlib import sha256

_COUNTER = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]+")


class SeededRandom:
    """An endless row of numbers, fixed by some texts. Any one of them costs the same to reach."""

    def __init__(self, *texts: str) -> None:
        # The lengths keep ("ab", "c") apart from ("a", "bc").
        encoded = (text.encode("utf-8", "surrogatepass") for text in texts)
        self._key = sha256(b"".join(len(e).to_bytes(8, "big") + e for e in encoded)).digest()

    def number(self, index: int) -> int:
        """256 bits: enough that no remainder of it is measurably biased."""
        return int.from_bytes(sha256(self._key + index.to_bytes(8, "big")).digest(), "big")

    def bits(self, index: int = 0) -> int:
        """64 of them, as a kernel's seed."""
        return self.number(index) % 2**64


def counted(seed: str) -> tuple[str, int]:
    """A seed without its last number or date, and that as a number. With neither, any number."""
    if not (counters := list(_COUNTER.finditer(seed))):
        return seed, SeededRandom(seed).bits()
    last = counters[-1]
    series = seed[: last.start()] + seed[last.end() :]
    with suppress(ValueError):
        return series, date.fromisoformat(last[0]).toordinal()
    return series, int(last[0].replace("-", ""))
