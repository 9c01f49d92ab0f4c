"""Prints a table of bases and definitions: derive_definitions.py WORDNET_FOLDER LIST

An inflection has a base and no definition of its own. WordNet knows under half of the words, so
the regular inflections of the others are found from the list itself.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
PLURAL = [("s", ""), ("es", ""), ("ies", "y")]
ENDINGS = {
    "noun": [*PLURAL, ("men", "man")],
    "verb": [*PLURAL, ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", "")],
    "adj": [("er", "e"), ("er", ""), ("ier", "y"), ("est", "e"), ("est", ""), ("iest", "y")],
}
# They only look like inflections, and WordNet has no pronouns or prepositions to say so.
OWN_RIGHT = "his hers its ours yours theirs this during towards whereas unless amidst outer"
# WordNet has only rare senses of these, such as a thorny shrub for "may" and helium for "he".
UNDEFINED = "an as at he it may me no or so us who why"
OFFENSIVE = re.compile(r"obscen|vulgar|offensive (term|name|slang|word)|slur|derogat|disparag")
LONGEST = 140


class Sense(NamedTuple):
    part: str
    gloss: str
    uses: int  # In WordNet's tagged texts.
    is_name: bool


def entries(path: Path) -> Iterator[str]:
    return (line for line in path.read_text().splitlines() if not line.startswith(" "))


def read_senses(folder: Path) -> dict[str, list[Sense]]:
    uses = {}
    for key, number, count in map(str.split, entries(folder / "cntlist.rev")):
        word, _, place = key.partition("%")
        uses[word, PARTS[place[0]], int(number)] = int(count)
    senses = defaultdict(list)
    for part in dict.fromkeys(PARTS.values()):
        sets = {line[:8]: line for line in entries(folder / f"data.{part}")}
        for word, _, count, *rest in map(str.split, entries(folder / f"index.{part}")):
            for number, offset in enumerate(rest[-int(count) :], 1):
                head, _, gloss = sets[offset].partition(" | ")
                fields = re.sub(r"\([a-z]+\)", "", head).split()
                is_name = word not in fields[4:]
                if not is_name or (len(word) > 3 and word.title() in fields and "@i" not in fields):
                    count_of_uses = uses.get((word, part, number), 0)
                    senses[word].append(Sense(part, gloss, count_of_uses, is_name))
    return dict(senses)


def shorten(gloss: str) -> str:
    """The first clause, with no examples."""
    text = re.split(r';(?![^(]*\))|[:,]? "', gloss)[0].strip(" :,").replace("`", "'")
    if len(text) > LONGEST:
        text = re.sub(r" ?\([^)]*\)", "", text).strip()
    return text if len(text) <= LONGEST else text[:LONGEST].rpartition(" ")[0].rstrip(",") + "…"


def define(senses: list[Sense]) -> str:
    """The commonest sense, and if there is room, the commonest in another part of speech."""
    polite = [sense for sense in senses if not OFFENSIVE.search(sense.gloss)] or senses
    first, *others = sorted(polite, key=lambda sense: (sense.is_name, -sense.uses))
    second = [s for s in others if s.part != first.part and (s.uses or not first.uses)][:1]
    both = " / ".join(shorten(sense.gloss) for sense in [first, *second])
    return both if len(both) <= LONGEST else shorten(first.gloss)


def stems(word: str, part: str) -> Iterator[str]:
    for ending, restored in ENDINGS.get(part, ()):
        stem = word.removesuffix(ending)
        if stem == word or len(stem + restored) < 2 or word.endswith("ss"):
            continue
        if ending != "es" or re.search("([sxzo]|[cs]h)$", stem):
            yield stem + restored
        if not restored and ending != "s" and re.search(r"[aeiou]([^aeiou])\1$", stem):
            yield stem[:-1]


class Dictionary:
    def __init__(self, folder: Path, words: set[str]) -> None:
        self.words, self.senses = words, read_senses(folder)
        self.irregular = {
            part: {word: bases for word, *bases in map(str.split, entries(folder / f"{part}.exc"))}
            for part in ENDINGS
        }

    def base(self, word: str) -> str | None:
        if word in OWN_RIGHT.split():
            return None
        own = [sense for sense in self.senses.get(word, []) if not sense.is_name]
        found = [
            (sum(sense.uses for sense in senses), part, stem)
            for part in ENDINGS
            for stem in self.irregular[part].get(word) or stems(word, part)
            if stem != word and stem in self.words
            if (senses := [s for s in self.senses.get(stem, []) if s.part == part])
        ]
        if not found:
            return None if word in self.senses else self.base_by_spelling(word)
        uses, part, stem = max(found, key=lambda each: each[0])
        return None if own and stands_alone(word, own, part, uses) else stem

    def base_by_spelling(self, word: str) -> str | None:
        """A verb shows by having both -ed and -ing, and an adjective by -er and -est."""
        for part, one, other in ("verb", "ed", "ing"), ("adj", "er", "est"):
            for mine, twin in (one, other), (other, one):
                root = word.removesuffix(mine)
                twins = {root + twin, re.sub("y$", "i", root) + twin, root[:-1] + "y" + twin}
                if root != word and len(root) > 2 and twins & self.words:
                    # GAZER and GAZEST are no comparatives, and WordNet would know GAZE as one.
                    known = self.senses if part == "adj" else {}
                    found = (s for s in stems(word, part) if s in self.words and s not in known)
                    return next(found, None)
        if word.endswith("ous"):
            return None
        return next((stem for stem in stems(word, "noun") if stem in self.words), None)


def stands_alone(word: str, own: list[Sense], part: str, base_uses: int) -> bool:
    """PHYSICS and BUILDING do. HANDS and WALKING do not, though WordNet lists them too."""
    uses, parts = sum(sense.uses for sense in own), {sense.part for sense in own}
    if part == "adj":
        return bool(parts - {"adj", "adv"}) or uses > base_uses
    if part == "noun" or word.endswith("s"):
        return "verb" in parts or (uses >= base_uses and base_uses < 10) or uses > 3 * base_uses
    if word.endswith(("ed", "ing")):
        return uses >= 5 or uses > base_uses or (parts != {"adj"} and base_uses < 10)
    return uses >= 10 or (parts != {"adj"} and (uses > 0 or base_uses < 50))


def main(folder: Path, word_list: Path) -> None:
    words = word_list.read_text().split()
    dictionary = Dictionary(folder, set(words))
    print("word\tbase\tdefinition")
    for word in words:
        if base := dictionary.base(word):
            print(f"{word}\t{base}")
        elif word in dictionary.senses and word not in UNDEFINED.split():
            print(f"{word}\t\t{define(dictionary.senses[word])}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
