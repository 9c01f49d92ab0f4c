def lay_tiles(
    notation: str,
    squares: bytes,
    cols: int,
    layout: bytes,
    start: int,
    tile_of: bytes,
    values: tuple[int, ...],
) -> tuple[bytes, bytes, int] | None: ...
