import hashlib
import json
from pathlib import Path


def load(name):
    lines = Path(__file__).with_name(f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def key(move):
    tiles = (
        f"{t['row']},{t['col']},{t['letter'].lower() if t['blank'] else t['letter']}"
        for t in move["tiles"]
    )
    return f"{';'.join(tiles)}={move['score']}"


def digest(moves):
    return hashlib.sha256("\n".join(sorted(map(key, moves))).encode()).hexdigest()[:16]
