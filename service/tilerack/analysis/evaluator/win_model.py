"""The chance of winning, from the lead and the number of tiles in the bag.

What a player gains from here to the end hardly depends on the lead, and is near enough to normal.
So two numbers for each size of the bag say it all, and self-play by equity gives them.

The row for an empty bag is of another kind. It has what a player gains by solving the endgame, and
not playing it by equity, against an opponent who does.
"""

from collections import Counter
from collections.abc import Iterable
from math import erfc, sqrt
from pathlib import Path
from typing import NamedTuple

from tilerack.errors import quote
from tilerack.files.tables import read_number, read_rows
from tilerack.files.text import bad_file, decode, read_bytes

SUFFIX = ".wins"
_HEADER = ["bag", "gain", "deviation"]
WORTH_OF_A_DEVIATION = 0.01  # In chance of winning. No spread is worth more than twice this.
_LEAST_DEVIATION = 0.1
_LARGEST_VALUE = 10**12


class Gain(NamedTuple):
    gain: float  # The mover's, on average, beyond what the two leaves are worth.
    deviation: float


class WinModel(NamedTuple):
    rows: list[Gain]  # By the size of the bag.
    scale: float = 1  # For a game whose tiles are worth more or less.
    # The rows are of play by equity. A mover who analyses every turn gains so many times what
    # solving the endgame does, and holds a lead better. An evaluator brings fitted values.
    endgame_scale: float = 2
    deviation_scale: float = 0.92

    def row(self, in_bag: int) -> Gain:
        """In a larger bag than any that was seen, each tile adds as much to the variance."""
        largest = len(self.rows) - 1
        gain, deviation = self.rows[min(in_bag, largest)]
        growth = sqrt(max(in_bag / largest, 1))
        return Gain(
            gain * self.scale * (1 if in_bag else self.endgame_scale),
            deviation * self.scale * growth * self.deviation_scale,
        )

    @property
    def whole_deviation(self) -> float:
        """Of a whole game's spread."""
        return self.rows[-1].deviation * self.scale

    def utility(self, win: float, spread: float) -> float:
        """What a search maximises. The spread decides only where the chances are all but equal."""
        deviations = spread / self.whole_deviation
        return win + WORTH_OF_A_DEVIATION * deviations / sqrt(1 + deviations**2 / 4)


def chance_above_zero(mean: float, deviation: float) -> float:
    return erfc(-mean / deviation / sqrt(2)) / 2


def fit(turns: Iterable[tuple[int, float]]) -> WinModel:
    """From the size of the bag and the mover's gain, at many turns."""
    counts: Counter[int] = Counter()
    sums, squares = counts.copy(), counts.copy()
    for in_bag, gain in turns:
        counts[in_bag] += 1
        sums[in_bag] += round(gain)
        squares[in_bag] += round(gain) ** 2

    def pooled(in_bag: int, radius: int) -> tuple[float, float]:
        """The mean and the variance, over the sizes of bag that are near."""
        seen = [size for size in counts if bool(size) == bool(in_bag)] or [0]
        radius = max(radius, min(abs(in_bag - size) for size in seen))
        near = [size for size in seen if abs(in_bag - size) <= radius]
        count, total, square = (sum(each[n] for n in near) for each in (counts, sums, squares))
        mean = total / max(count, 1)
        return mean, square / max(count, 1) - mean**2

    # Noise from row to row would favour plays of some lengths. Only a small bag has real steps.
    return WinModel(
        [
            Gain(
                round(pooled(in_bag, (in_bag - 12) // 3)[0], 1),
                round(sqrt(max(pooled(in_bag, (in_bag - 12) // 9)[1], 1)), 1),
            )
            for in_bag in range(max([1, *counts]) + 1)
        ]
    )


def write_win_model(win_model: WinModel, note: str) -> bytes:
    rows = (
        f"{in_bag},{gain},{deviation}" for in_bag, (gain, deviation) in enumerate(win_model.rows)
    )
    return "\n".join([f"# {note}", ",".join(_HEADER), *rows, ""]).encode()


def read_win_model(path: Path) -> WinModel:
    rows: list[Gain] = []
    for line, cells in read_rows(decode(read_bytes(path), path)[0].split("\n"), ",", path):
        match [*map(read_number, cells)]:
            case [float(in_bag), float(gain), float(deviation)] if (
                in_bag == len(rows)
                and deviation >= _LEAST_DEVIATION
                and max(abs(gain), deviation) <= _LARGEST_VALUE
            ):
                rows.append(Gain(gain, deviation))
            case _ if rows or [cell.strip().lower() for cell in cells] != _HEADER:
                detail = (
                    f"{quote(','.join(cells))} is not the next bag, a gain and a deviation of"
                    f" at least {_LEAST_DEVIATION}, such as {len(rows)},12.5,40"
                )
                raise bad_file(path, detail, line)
    if len(rows) < 2:
        raise bad_file(path, "it needs rows for a bag of 0 and of 1, at least.")
    return WinModel(rows)
