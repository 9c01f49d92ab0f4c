"""The connected patches of a mask."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating]
Ints: TypeAlias = NDArray[np.integer]
Mask: TypeAlias = NDArray[np.bool_]


def find_blobs(mask: Mask, *, by_corners: bool = False) -> tuple[Ints, Ints]:
    """Each pixel's blob, from 1, and for each blob its left, top, right, bottom and area.

    It joins runs of pixels and not the pixels themselves, since there are far fewer.
    """
    padded = np.pad(mask, ((0, 0), (1, 2)))  # So that no run touches one at the other side.
    stride = padded.shape[1] - 1
    changes = np.flatnonzero(padded[:, 1:] != padded[:, :-1])
    starts, ends = changes[::2], changes[1::2]
    roots, blob = np.unique(_join_runs(starts, ends + by_corners, stride), return_inverse=True)

    top = starts // stride
    left, right, bottom, area = np.zeros((4, len(roots)), np.int64)
    left += stride
    np.minimum.at(left, blob, starts % stride)
    np.maximum.at(right, blob, ends % stride)
    np.maximum.at(bottom, blob, top + 1)
    np.add.at(area, blob, ends - starts)
    labels = np.zeros(mask.shape, np.int32)
    labels[mask] = np.repeat(blob + 1, ends - starts)
    return labels, np.stack([left, top[roots], right, bottom, area], axis=1)


def _join_runs(starts: Ints, ends: Ints, stride: int) -> Ints:
    """For each run, the first run of its blob."""
    first = np.searchsorted(ends, starts + stride, side="right")
    counts = np.searchsorted(starts, ends + stride) - first
    upper = np.repeat(np.arange(len(starts)), counts)
    lower = np.arange(len(upper)) + np.repeat(first - np.cumsum(counts) + counts, counts)
    root = np.arange(len(starts))
    while (apart := root[upper] != root[lower]).any():
        upper, lower = upper[apart], lower[apart]
        pair = root[upper], root[lower]
        np.minimum.at(root, np.maximum(*pair), np.minimum(*pair))
        while (root != (above := root[root])).any():
            root = above
    return root
