from tilerack.engine.grids.scanner import Scanner

def clear_words(
    scanner: Scanner, squares: bytes, has_gravity: bool
) -> tuple[bytes, int, bytes]: ...
