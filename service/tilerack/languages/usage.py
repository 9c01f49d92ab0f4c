"""What other data says of a word: how often it is written, its base, and whether it is a name."""

import re
from collections import Counter
from functools import cache

import wordfreq
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from tilerack.languages.language import DICTIONARIES
from tilerack.languages.letters import is_word

# Each dictionary has the world's names, so together they tell a name from a word of one language.
_JURY = {
    "utf-8": "en/en_US fr_FR/fr_FR es/es it_IT/it_IT nl_NL/nl_NL sv_SE/sv_SE ca/ca da_DK/da_DK",
    "latin-1": "no/nb_NO",
    "iso8859-2": "pl_PL/pl_PL",
}


def frequencies(corpus: str) -> dict[str, float]:
    """Each string's share of all that are written, whatever its case. Empty if none is known."""
    return wordfreq.get_frequency_dict(corpus) if corpus in wordfreq.available_languages() else {}


def lemmas(corpus: str) -> dict[str, str]:
    """Each form's dictionary word, with its capital if it has one. Empty if none is known."""
    try:
        known = DefaultDictionaryFactory(cache_max_size=0).get_dictionary(corpus)
    except ValueError:
        return {}
    return {form: lemma for form, lemma in known.items() if is_word(form + lemma)}


@cache
def name_votes() -> Counter[str]:
    """By lower case: the dictionaries that give it a capital, less those that do not."""
    votes: Counter[str] = Counter()
    for encoding, names in _JURY.items():
        for name in names.split():
            text = (DICTIONARIES / f"{name}.dic").read_text(encoding)
            stems = set(re.findall(r"(?m)^[^/\s]+", text))
            votes.update({stem.lower() for stem in stems if not stem.islower()})
            votes.subtract(filter(str.islower, stems))
    return votes
