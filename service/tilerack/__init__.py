"""Word search and best moves for word games, as a REST service, a command and a library."""

from tilerack.errors import TilerackError
from tilerack.library import Tilerack

__all__ = ["Tilerack", "TilerackError"]
