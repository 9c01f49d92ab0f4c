"""Finding the board: a block of evenly spaced lines that has the size of some ruleset's."""

from collections.abc import Collection, Iterator
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from tilerack.screenshots.blobs import Floats, Ints

_SEARCHED_PIXELS = 1_300_000  # A larger picture is searched at a fraction of its size.
_LEAST_PITCH = 11  # Pixels from line to line. In a smaller square no letter can be read.
_PITCHES_TRIED = 3  # Lines of text and the rack are evenly spaced too.
_HARMONICS = np.arange(1, 9)  # Even a small board has lines this many squares apart.
_RUN = 8  # Pixels. An edge is averaged along so many, which a line survives and text does not.
_FULL_EDGE = 5  # Grey levels. A line is this faint at the least, and a JPEG's ripples are fainter.
_BOLDEST = 5  # Times that. A bold line counts for more than shading, but cannot outvote the rest.
_GAP = 0.13  # Of a square. Its sides lie within this of the line between it and the next.
_OVERHANG = 0.15  # Of a square. So much of the outermost ones may be cropped away.
_LINED = 0.6  # The share of sides that show on a board. Tiles may run into each other.
_LINED_AT_EDGE = 0.3  # The same, for its outermost rows, which one long word can nearly fill.


class Grid(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    rows: int
    cols: int

    @property
    def pitch(self) -> float:
        return (self.right - self.left) / self.cols


def find_grid(image: Image.Image, sizes: Collection[tuple[int, int]]) -> Grid | None:
    """The whole board that has one of these numbers of rows and columns."""
    factor = ceil((image.width * image.height / _SEARCHED_PIXELS) ** 0.5)
    if min(image.size) < factor * _LEAST_PITCH * min(map(min, sizes)):
        return None
    grey = np.asarray(image.convert("L").reduce(factor), np.int16)
    across, down = _Edges(grey), _Edges(grey.T)
    for pitch in _likely_pitches(across.profile(), down.profile(), min(map(min, sizes))):
        if grid := _board_at(pitch, across, down, sizes):
            left, top, right, bottom = (factor * side for side in grid[:4])
            return Grid(left, top, right, bottom, grid.rows, grid.cols)
    return None


class _Edges:
    """The upright edges of a picture. Those that lie flat are the upright ones of its transpose."""

    def __init__(self, grey: Ints) -> None:
        height, self.length = grey.shape
        runs = grey[: height - height % _RUN].reshape(-1, _RUN, self.length).sum(1, np.int16)
        steps = np.abs(np.diff(runs, axis=1, prepend=runs[:, :1])) / (_RUN * _FULL_EDGE)
        strength = np.sqrt(np.minimum(steps, _BOLDEST, dtype=np.float32))
        # An edge that carries on into the next run is no part of a letter.
        self.lasting = np.minimum(strength[1:], strength[:-1])

    def profile(self, start: float = 0, end: float = 1e9) -> Floats:
        """How much edge each column of pixels has, between two heights."""
        total: Floats = self.lasting[max(int(start / _RUN), 0) : int(end / _RUN)].sum(0)
        return total

    def sides(self, lines: Floats, crossing: Floats, pitch: float) -> Floats:
        """How clearly each of the lines shows, between each crossing line and the next."""
        middles = (crossing[:-1] + crossing[1:]) / 2 / _RUN
        bands = self.lasting[np.clip(np.rint(middles - 1).astype(int), 0, len(self.lasting) - 1)]
        reach = ceil(_GAP * pitch)
        near = np.rint(lines).astype(int)[:, None] + np.arange(-reach, reach + 1)
        clearest = bands[:, np.clip(near, 0, self.length - 1)].max(axis=2)
        shown: Floats = np.minimum(clearest, 1) ** 2
        return shown


def _likely_pitches(across: Floats, down: Floats, fewest: int) -> list[float]:
    """The distances at which both profiles repeat themselves best."""
    widest = min(len(across), len(down)) / (fewest - 2 * _OVERHANG)
    pitches = np.geomspace(_LEAST_PITCH, widest, 1500)
    fit = np.minimum(_repetition(across, pitches), _repetition(down, pitches))
    found = []
    for _ in range(_PITCHES_TRIED):
        found.append(float(pitches[fit.argmax()]))
        fit[np.abs(pitches / found[-1] - 1) < 0.04] = -np.inf
    return found


def _repetition(profile: Floats, pitches: Floats) -> Floats:
    peaks = profile - _smoothed(profile, _LEAST_PITCH)
    likeness = np.fft.irfft(np.abs(np.fft.rfft(peaks, 2 * len(peaks))) ** 2)[: len(peaks)]
    on, between = (
        np.interp(np.outer(pitches, multiples), np.arange(len(peaks)), likeness, right=0)
        for multiples in (_HARMONICS, _HARMONICS - 0.5)
    )
    fit: Floats = (on - np.maximum(between, 0) / 2).sum(axis=1)
    return fit


def _smoothed(profile: Floats, reach: float) -> Floats:
    weights = np.hanning(2 * ceil(reach) + 3)
    return np.convolve(profile, weights / weights.sum())[ceil(reach) + 1 :][: len(profile)]


def _board_at(
    pitch: float, across: _Edges, down: _Edges, sizes: Collection[tuple[int, int]]
) -> Grid | None:
    fewest = min(map(min, sizes))
    xs, ys = _lines(across, pitch, fewest), _lines(down, pitch, fewest)
    upright, flat = across.sides(xs, ys, pitch), down.sides(ys, xs, pitch).T
    blocks = (block for size in sizes for block in _best_block(upright, flat, *size))
    for _, row, col, rows, cols in sorted(blocks, reverse=True):
        top, bottom, left, right = ys[row], ys[row + rows], xs[col], xs[col + cols]
        overhang = max(-left, -top, right - across.length, bottom - down.length)
        if (
            overhang < _OVERHANG * pitch
            and _is_even(upright[row : row + rows, col + 1 : col + cols])
            and _ends_there(upright[:, col + 1 : col + cols], row, rows)
            and _ends_there(flat.T[:, row + 1 : row + rows], col, cols)
        ):
            left, right = _refit(across.profile(top, bottom), left, right, cols)
            top, bottom = _refit(down.profile(left, right), top, bottom, rows)
            return Grid(left, top, right, bottom, rows, cols)
    return None


def _lines(edges: _Edges, pitch: float, fewest: int) -> Floats:
    """Lines across the whole picture, in step with its clearest run of them."""
    profile = _smoothed(edges.profile(), _GAP * pitch)
    starts = np.arange(0, max(edges.length - fewest * pitch, pitch), 0.5)
    comb = starts[:, None] + pitch * np.arange(fewest)
    on, between = (
        np.interp(comb + shift, np.arange(edges.length), profile) for shift in (0, pitch / 2)
    )
    phase = starts[(np.sqrt(on) - np.sqrt(between) / 2).sum(axis=1).argmax()] % pitch
    overhang = 0.7 * pitch  # A square that is partly in the picture shows that a board goes on.
    lines = np.arange(phase - pitch, edges.length + overhang, pitch)
    near: Floats = lines[lines > -overhang]
    return near


def _best_block(
    upright: Floats, flat: Floats, rows: int, cols: int
) -> Iterator[tuple[float, int, int, int, int]]:
    """The block of this size whose inner lines show best, if they show well enough."""
    if rows <= len(upright) and cols <= flat.shape[1] and min(rows, cols) > 1:
        shown = (
            sliding_window_view(upright[:, 1:-1], (rows, cols - 1)).mean(axis=(2, 3))
            + sliding_window_view(flat[1:-1], (rows - 1, cols)).mean(axis=(2, 3))
        ) / 2
        row, col = divmod(int(shown.argmax()), shown.shape[1])
        if shown[row, col] > _LINED:
            yield (shown[row, col] - _LINED / 2) * rows * cols, row, col, rows, cols


def _is_even(sides: Floats) -> bool:
    """Whether every other line shows as well as the rest. If not, these are halves of squares."""
    odd, even = sides[:, ::2].mean(), sides[:, 1::2].mean()
    return bool(min(odd, even) > 0.8 * max(odd, even))


def _ends_there(sides: Floats, first: int, count: int) -> bool:
    """Whether the lines run through these rows and no further, as a zoomed board's do not."""
    shown = np.pad(sides.mean(axis=1), 1)
    before, *inside, after = shown[first : first + count + 2]
    is_filled = min(inside[0], inside[-1]) > _LINED_AT_EDGE
    return bool(is_filled and max(before, after) < 0.85 * np.median(inside))


def _refit(profile: Floats, start: float, end: float, count: int) -> tuple[float, float]:
    """Move both ends a little, to where the lines between them lie best on the edges."""
    pitch = (end - start) / count
    shifts = np.linspace(-0.2, 0.2, 33) * pitch
    starts, ends = (each.ravel() for each in np.meshgrid(start + shifts, end + shifts))
    lines = np.linspace(starts, ends, count + 1)[1:-1]
    smooth = _smoothed(profile, _GAP * pitch)
    best = np.interp(lines, np.arange(len(profile)), smooth).sum(axis=0).argmax()
    return float(starts[best]), float(ends[best])
