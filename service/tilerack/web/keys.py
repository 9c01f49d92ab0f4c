"""API keys."""

from collections.abc import Collection
from hashlib import sha256
from hmac import compare_digest

CHALLENGE = "WWW-Authenticate", 'Bearer realm="tilerack"'
HOW_TO_SEND = "This server needs a valid API key, sent as 'Authorization: Bearer KEY'."


class Keys:
    def __init__(self, keys: Collection[str]) -> None:
        # Digests are all one length, so the time taken does not even tell how long a key is.
        self._digests = [sha256(key.encode()).digest() for key in keys]

    def admit(self, authorization: str) -> bool:
        """Whether this header has one of them. With no keys set, anyone is admitted."""
        scheme, _, token = authorization.partition(" ")
        offered = sha256(token.strip().encode(errors="replace")).digest()
        matches = sum(compare_digest(offered, digest) for digest in self._digests)
        return not self._digests or (matches > 0 and scheme.lower() == "bearer")
