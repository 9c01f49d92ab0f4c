"""Finds the base of each inflection.

WordNet knows under half of the words, so the regular inflections of the others are found from the
list itself. Which words of the first three lists have a base must not change, since
`inflected=false` is part of what apps draw their daily words by.
"""

import re
from collections.abc import Iterator

from wordnet import Sense, read_irregular

PLURAL = [("s", ""), ("es", ""), ("ies", "y")]
ENDINGS = {
    "noun": [*PLURAL, ("men", "man")],
    "verb": [*PLURAL, ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", "")],
    "adj": [("er", "e"), ("er", ""), ("ier", "y"), ("est", "e"), ("est", ""), ("iest", "y")],
}
# They only look like inflections, and WordNet has no pronouns or prepositions to say so.
OWN_RIGHT = "his hers its ours yours theirs this during towards whereas unless amidst outer"


def stems(word: str, part: str) -> Iterator[str]:
    for ending, restored in ENDINGS.get(part, ()):
        stem = word.removesuffix(ending)
        if stem == word or len(stem + restored) < 2 or word.endswith("ss"):
            continue
        if ending != "es" or re.search("([sxzo]|[cs]h)$", stem):
            yield stem + restored
        if not restored and ending != "s" and re.search(r"[aeiou]([^aeiou])\1$", stem):
            yield stem[:-1]


class Bases:
    def __init__(self, words: set[str], senses: dict[str, list[Sense]]) -> None:
        self.words, self.senses = words, senses
        self.irregular = {part: read_irregular(part) for part in ENDINGS}

    def of(self, word: str) -> str | None:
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
            return None if word in self.senses else self.by_spelling(word)
        uses, part, stem = max(found, key=lambda each: each[0])
        if own and stands_alone(word, own, part, uses):
            return None
        # TAPING is of TAPE, since TAP has TAPPING.
        doubles = stem + stem[-1] + word.removeprefix(stem) in self.words
        return stem + "e" if doubles and stem + "e" in [each[2] for each in found] else stem

    def by_spelling(self, word: str) -> str | None:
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
