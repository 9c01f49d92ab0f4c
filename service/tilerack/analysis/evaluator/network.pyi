from tilerack.game.tiles import TileSet

class Network:
    def __init__(
        self,
        tiles: TileSet,
        suitability: list[float] | None = None,
        weights: list[float] | None = None,
    ) -> None: ...
    @property
    def suitability(self) -> list[float]: ...
    @property
    def weights(self) -> list[float]: ...
