"""Word search and best moves for word games, as a REST service, a command and a library."""

from tilerack.api import Tilerack
from tilerack.errors import TilerackError

__all__ = ["Tilerack", "TilerackError"]
