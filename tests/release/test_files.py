"""Word lists, rulesets and leave values that release 532eb3c read, with what it made of them."""

import base64
import gzip
import json
from pathlib import Path

from tilerack import Tilerack
from tilerack.files.text import decode

CASES = json.loads(gzip.decompress(Path(__file__).with_name("532eb3c-files.json.gz").read_bytes()))


def fields_of(then, now):
    """Those of `now` that were there `then`, since an answer may gain fields."""
    if isinstance(then, dict):
        return {name: fields_of(then[name], now[name]) for name in then}
    if isinstance(then, list):
        return [fields_of(*pair) for pair in zip(then, now, strict=True)]
    return now


def test_they_are_read_the_same(tmp_path):
    assert len(CASES) == 130
    for number, case in enumerate(CASES):
        for name, content in case["files"].items():
            (path := tmp_path / str(number) / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(base64.b64decode(content))
        folders = {key: tmp_path / str(number) / name for key, name in case["settings"].items()}
        tilerack = Tilerack(**folders)
        answers = [getattr(tilerack, name)(*given, **more) for name, given, more in case["calls"]]
        assert fields_of(case["answers"], answers) == case["answers"], case["files"]


def test_utf_8_beats_a_reading_that_the_library_likes_better():
    assert decode("AÑO\nAÇÃO\nNIÑO\n".encode(), Path("list.txt")) == ("AÑO\nAÇÃO\nNIÑO\n", "utf-8")
