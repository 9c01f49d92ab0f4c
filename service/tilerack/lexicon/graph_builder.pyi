from collections.abc import Callable

class GraphTooLargeError(Exception): ...

def build_graph(
    text: bytes, max_cells: int, now_and_then: Callable[[], object]
) -> dict[str, bytes | bytearray]: ...
