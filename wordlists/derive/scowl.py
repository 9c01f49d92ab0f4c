"""Reads SCOWL's spelling lists."""

from pathlib import Path
from unicodedata import normalize

AMERICAN = "english american variant_1 variant_2 variant_3"
BRITISH = "british british_variant_1"


def scowl(spellings: str) -> dict[str, int]:
    """Each word's size: the smallest, and so the commonest, of SCOWL's lists that has it."""
    sizes: dict[str, int] = {}
    for spelling in spellings.split():
        for path in Path("/usr/share/dict/scowl").glob(f"{spelling}-words.*"):
            plain = normalize("NFKD", path.read_text()).encode("ascii", "ignore").decode()
            for word in plain.split():
                if word.isalpha() and word.islower() and len(word) > 1:
                    sizes[word] = min(sizes.get(word, 100), int(path.suffix[1:]))
    return sizes
