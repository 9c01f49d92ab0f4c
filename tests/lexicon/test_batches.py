"""Lines that are read many at a time give exactly what they give one by one."""

import random
from pathlib import Path
from string import ascii_lowercase

import pytest

from tilerack import TilerackError
from tilerack.game.alphabet import Alphabet
from tilerack.lexicon.reading import shapes, table, word_list
from tilerack.lexicon.reading.options import ListOptions

PATH = Path("mine.txt")
LETTERS = {
    "english": (ascii_lowercase, "abcdejst"),
    "folded": (ascii_lowercase, "abcéèœst"),
    "compounds": ([*ascii_lowercase, "ñ", "ch", "ll", "l·l"], [*"achlñó", "l·l"]),
    "dotted": ("abcçıiş", "abcçıiş"),
    "caseless": ("אבגכמ", "אבגכךם"),
}
LAYOUTS = {
    "words": ("", "{word}"),
    "rated": ("", "{word},{rating}"),
    "count first": ("", "{rating};{word}"),
    "defined": ("", "{word}\t{meaning}"),
    "added": ("word\trating\tbase", "{word}\t{rating}\t{base}"),
    "ours": ("word\tbase\tdefinition", "{word}\t{base}\t{meaning}"),
}
ODD_LINES = [
    *["", " ", "# note", "sep=,", "Abc", "ABC", "a b", "a-b", "a1", "[ch]a", "a" * 70, "\u0301"],
    *['"ab","1"', 'ab\t"two\nlines"', "ab,1.5", 'ba,"1,5"', "ab,x", "ab,", ",3", "a\t1\tb\tc\td"],
    *["ab", "ab,7", " ab , 7 ", "ab\t7\tAB", "ab\t\t", "total,5", "1,5;ab", "2.5;ba"],
]


def made_up(rng, letters, layout):
    def word():
        return "".join(rng.choices(letters, k=rng.randint(3, 8)))

    header, line = layout
    rows = [
        line.format(
            word=(own := word()),
            rating=rng.randint(1, 99),
            meaning=rng.choice(["a thing, or two", "a kind of it", ""]),
            base=rng.choice(["", own, word()]),
        ).rstrip("\t")
        for _ in range(60)
    ]
    return [header, *rows] if header else rows


def read(lines, alphabet, **options):
    data, options = "\n".join(lines).encode(), ListOptions(PATH, **options)
    try:
        return word_list.read_word_list(data, PATH, alphabet, options, lambda *_: None)
    except TilerackError as error:
        return error.detail


def read_one_by_one(*arguments, **options):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(table, "plain_columns", lambda *_: [])
        patch.setattr(table, "BATCH_LINES", 10**9)
        patch.setattr(shapes, "_words_in_batches", shapes._words)
        return read(*arguments, **options)


@pytest.fixture(autouse=True)
def added(monkeypatch):
    """Makes batches small, and tells for each whether it was added whole."""
    results, add = [], word_list._add_clean
    monkeypatch.setattr(word_list, "_add_clean", lambda *a: results.append(add(*a)) or results[-1])
    for module in shapes, table:
        monkeypatch.setattr(module, "BATCH_LINES", 5)
    return results


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("language", LETTERS)
def test_a_file_reads_the_same_in_batches(language, layout, added):
    rng, (tiles, letters) = random.Random(language + layout), LETTERS[language]
    alphabet = Alphabet(tiles)
    for odd in [None, *ODD_LINES]:
        lines = made_up(rng, letters, LAYOUTS[layout])
        if odd is not None:
            lines.insert(rng.randint(1, len(lines)), odd)
        options = rng.choice([{}, {"phrases": "join"}, {"capitalised": "skip"}])
        assert read(lines, alphabet, **options) == read_one_by_one(lines, alphabet, **options)
    assert True in added


@pytest.mark.parametrize("count", range(8, 14))
def test_a_total_is_left_out_wherever_a_batch_ends(count):
    lines = [*(f"a{letter},2" for letter in ascii_lowercase[:count]), f"total,{2 * count}"]
    assert len(read(lines, Alphabet(ascii_lowercase)).words) == count
