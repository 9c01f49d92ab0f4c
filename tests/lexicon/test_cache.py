import pytest

from tilerack.lexicon import cache

CONTENT = {"one": b"abc", "none": b"", "two": bytes(range(200))}
KEY = cache.cache_key(b"source")


@pytest.fixture
def load(tmp_path):
    """Loads, and says whether that took a build."""

    def load(key=KEY, folder=tmp_path):
        builds = []
        sections = cache.load(folder, "list", key, lambda: builds.append(1) or CONTENT)
        assert {name: bytes(section) for name, section in sections.items()} == CONTENT
        return bool(builds)

    return load


def test_a_file_is_built_once(load):
    assert [load(), load()] == [True, False]


def test_a_new_source_or_format_replaces_the_old_file(load, tmp_path, monkeypatch):
    load()
    assert load(cache.cache_key(b"changed"))
    monkeypatch.setattr(cache, "FORMAT", cache.FORMAT + 1)
    assert load(cache.cache_key(b"changed"))
    assert len(list(tmp_path.glob("*.bin"))) == 1


def test_any_cut_or_flipped_bit_is_noticed(load, tmp_path):
    load()
    (path,) = tmp_path.glob("*.bin")
    sound = path.read_bytes()
    for at in range(0, len(sound), 7):
        for damaged in (sound[:at], sound[:at] + bytes([sound[at] ^ 4]) + sound[at + 1 :]):
            path.unlink()
            path.write_bytes(damaged)
            assert load()
            assert path.read_bytes() == sound


def test_another_keys_file_is_not_trusted(load, tmp_path):
    load()
    other = cache.cache_key(b"other")
    next(tmp_path.glob("*.bin")).rename(tmp_path / f"list.{other[:16]}.bin")
    assert load(other)


def test_a_folder_that_cannot_be_made_costs_only_time(load, tmp_path):
    (tmp_path / "file").touch()
    assert [load(folder=tmp_path / "file" / "cache") for _ in range(2)] == [True, True]
