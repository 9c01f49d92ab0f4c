"""An evaluator's file. What its numbers mean depends on `features`, and so goes with `VERSION`."""

import gzip
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from tilerack.analysis.evaluator.network import Network
from tilerack.files.text import bad_file, decode, read_bytes
from tilerack.game.tiles import TileSet

SUFFIX = ".evaluator"
VERSION = 1
DIGITS = 5

_LARGEST = 10_000  # With no larger weight, no sum can overflow.


class Evaluator(NamedTuple):
    network: Network
    endgame_scale: float = 0  # These two are the win model's.
    deviation_scale: float = 1


def write_evaluator(evaluator: Evaluator, tiles: TileSet, note: str) -> bytes:
    network = evaluator.network
    document = {
        "version": VERSION,
        "note": note,
        "letters": [*tiles.alphabet.letters],
        "edges": evaluator.endgame_scale,
        "steadiness": evaluator.deviation_scale,
        "suitability": [round(each, DIGITS) for each in network.suitability],
        "weights": [round(each, DIGITS) for each in network.weights],
    }
    return gzip.compress(orjson.dumps(document), mtime=0)


def read_evaluator(path: Path, tiles: TileSet) -> Evaluator:
    try:
        document = orjson.loads(decode(read_bytes(path), path)[0])
        if document["version"] != VERSION:
            raise bad_file(path, f"this release reads only version {VERSION} of an evaluator.")
        if document["letters"] != [*tiles.alphabet.letters]:
            raise bad_file(path, "it was trained with other letters than the ruleset has.")
        return _from_document(document, tiles)
    except (KeyError, TypeError, ValueError):
        raise bad_file(path, "this is not a whole evaluator, as `tilerack train` writes.") from None


def _from_document(document: dict[str, Any], tiles: TileSet) -> Evaluator:
    suitability, weights = document["suitability"], document["weights"]
    endgame_scale, deviation_scale = float(document["edges"]), float(document["steadiness"])
    is_sound = (
        weights and all(0 <= each <= 10 for each in suitability) and 0.1 <= deviation_scale <= 10
    )
    if not (is_sound and max(map(abs, [*weights, endgame_scale])) <= _LARGEST):
        raise ValueError
    return Evaluator(Network(tiles, suitability, weights), endgame_scale, deviation_scale)
