"""Gathers a language's words, each with its base, and leaves out names and abbreviations."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, chain, islice

from tilerack.languages import usage
from tilerack.languages.hunspell import Hunspell, Stem, TooManyFormsError
from tilerack.languages.language import Language, one_of
from tilerack.languages.left_out import ATTACHED, NAME, SIGN, UNREAD, LeftOut
from tilerack.languages.letters import apostrophe_as_letter, is_word, spelling
from tilerack.work.progress import Progress

_MOST_FORMS = 5_000_000  # Beyond this, as in Turkish, a form counts only if somebody has used it.
_MOST_UNFORESEEN = 2 * _MOST_FORMS  # The sample may miss the stems that have most.
_SAMPLE = 200
_OWN_RIGHT = 50
_STRINGS_TRIED = 100_000
_SHORTEST_ADDED = 4  # Shorter ones that only the lemmas have are mostly abbreviations.


class Vocabulary:
    """`bases` has each word in lower case. One that is no inflection is its own base."""

    def __init__(self, language: Language, hunspell: Hunspell | None, progress: Progress) -> None:
        self._language, self._progress = language, progress
        corpus = language.corpus or language.code
        self.frequencies, self._lemmas = usage.frequencies(corpus), usage.lemmas(corpus)
        self._families: dict[str, list[str]] = defaultdict(list)
        for form, lemma in self._lemmas.items():
            self._families[lemma].append(form)
        self._attached = one_of(language.attached)
        self.bases: dict[str, str] = {}
        self._omitted: dict[str, str] = {}  # With the reason. A later step may add one after all.
        self._stems = {stem.text for stem in hunspell.stems} if hunspell else set()
        self.is_complete, self.has_lemmas = True, bool(self._lemmas)
        if hunspell:
            self._add_stems(hunspell)
        progress("finding bases", 0.7)
        if language.is_ready_made or language.adds_lemmas:  # No other's lemmas have been read.
            self._add_families(hunspell)
        if hunspell and language.compounds:
            self._add_compounds(hunspell)
        self._prefer_lemmas()
        self._correct()
        self.left_out = LeftOut()
        for word, reason in self._omitted.items():
            if word.lower() not in self.bases:
                self.left_out.add(reason, word)

    def _add_stems(self, hunspell: Hunspell) -> None:
        stems = []
        for stem in hunspell.stems:
            text = spelling(hunspell.conversions.written(stem.text))
            if text.startswith("#"):  # Some dictionaries have comments.
                continue
            if self._is_word(stem._replace(text=text), hunspell):
                stems.append(stem)
            else:
                self._omitted[text] = SIGN if text == text.lower() else NAME
        self._omitted |= dict.fromkeys(hunspell.symbols, NAME)
        try:
            self._add(self._spelt_out(hunspell, stems), hunspell)
        except TooManyFormsError:
            self.is_complete, self.bases = False, {}
            self._add(self._looked_up(hunspell, stems), hunspell)

    def _add(self, found: Iterator[tuple[str, str]], hunspell: Hunspell) -> None:
        conversions, has_apostrophe = hunspell.conversions, self._language.has_apostrophe
        for form, stem in found:
            if not (words := conversions.spellings(form)):
                self._omitted[form] = UNREAD
            base = spelling(conversions.written(stem)).lower()
            for written in words:
                word = written.lower()
                if written[1:] != word[1:]:
                    self._omitted[written] = NAME
                elif not is_word(apostrophe_as_letter(word) if has_apostrophe else word):
                    self._omitted[written] = SIGN
                elif word == base or word not in self.bases:
                    self.bases[word] = base

    def _spelt_out(self, hunspell: Hunspell, stems: list[Stem]) -> Iterator[tuple[str, str]]:
        sample = stems[:: len(stems) // _SAMPLE + 1]
        for count in accumulate(len(hunspell.forms(stem)) for stem in sample):
            if count * len(stems) > _MOST_FORMS * len(sample):
                raise TooManyFormsError
        count = 0
        for done, stem in enumerate(stems):
            if not done % 1000:
                self._progress("inflecting", 0.2 + 0.5 * done / len(stems))
            forms = hunspell.forms(stem)
            if (count := count + len(forms)) > _MOST_UNFORESEEN:
                raise TooManyFormsError
            for word, base in forms.items():
                if self._has_attached(word, forms):
                    self._omitted[word] = ATTACHED
                else:
                    yield word, base

    def _looked_up(self, hunspell: Hunspell, stems: list[Stem]) -> Iterator[tuple[str, str]]:
        texts = dict.fromkeys(stem.text for stem in stems)
        # A ready-made language gets the lemmas' forms later, whether Hunspell has them or not.
        used = chain(self.frequencies, () if self._language.is_ready_made else self._lemmas)
        tried = dict.fromkeys(chain(texts, map(hunspell.conversions.inward, used)))
        for done, word in enumerate(tried):
            if not done % 100:
                self._progress("inflecting", 0.2 + 0.5 * done / len(tried))
            stem = hunspell.stem_of(word)
            # A name may make a word, as BUDAPEST does BUDAPESTI.
            if stem and (stem in texts or (stem.istitle() and word.islower())):
                yield word, stem

    def _has_attached(self, word: str, family: dict[str, str] | list[str]) -> bool:
        found = self._attached.fullmatch(word)
        return bool(found and found[1] in family)

    def _is_word(self, stem: Stem, hunspell: Hunspell) -> bool:
        text = stem.text
        if text == text.lower() or not (self._language.plural_flags and text.istitle()):
            # A stem that is no word may still make one, as the Romanian WEB-UL does WEB.
            return text == text.lower() and (is_word(text) or not self._language.is_ready_made)
        has_plural = not stem.flags.isdisjoint(self._language.plural_flags.split())
        declines = has_plural or text.lower() in hunspell.in_compounds
        votes = usage.name_votes()[text.lower()]
        if declines and self._has_own_forms(self._lemmas.get(text, "")):
            return True
        return votes < 0 or (declines and not votes and (has_plural or text in self._lemmas))

    def _has_own_forms(self, lemma: str) -> bool:
        """A name has a genitive at most."""
        return not {lemma, f"{lemma}s"}.issuperset(self._families.get(lemma, ()))

    def _add_families(self, hunspell: Hunspell | None) -> None:
        """Inflections that Hunspell lacks, and the compounds that are in use."""
        listed = set(self.bases)
        for lemma, forms in self._families.items():
            base = lemma.lower()
            is_cased = lemma == base or (self._language.plural_flags and lemma.istitle())
            if is_cased and (
                not hunspell or base in listed or self._is_in_use(lemma, listed, hunspell)
            ):
                for form in forms:
                    is_long = not hunspell or len(form) >= _SHORTEST_ADDED
                    is_alike = form.islower() if lemma == base else form.istitle()
                    if is_long and is_alike and not self._has_attached(form, forms):
                        self.bases.setdefault(form.lower(), base)

    def _is_in_use(self, lemma: str, listed: set[str], hunspell: Hunspell) -> bool:
        """One that does not inflect may be a name, unless it is plainly two words in one."""
        base = lemma.lower()
        if not self._language.adds_lemmas or base.casefold() not in self.frequencies:
            return False
        votes = usage.name_votes()[base]
        if lemma == base and len(base) >= _SHORTEST_ADDED and hunspell.stem_of(base):
            return True  # Such as the Italian GENERALE, listed only as GENERA with a pronoun.
        if self._has_own_forms(lemma):
            return len(base) >= _SHORTEST_ADDED and votes <= 1
        cuts = range(_SHORTEST_ADDED - 1, len(base) - _SHORTEST_ADDED + 1)
        parts = ((base[:at].removesuffix("s"), base[at:]) for at in cuts)
        return votes <= 0 and lemma not in self._stems and any(map(listed.issuperset, parts))

    def _add_compounds(self, hunspell: Hunspell) -> None:
        frequent = islice(self.frequencies, _STRINGS_TRIED)
        for word in filter(one_of(self._language.compounds).fullmatch, frequent):
            is_new = is_word(word) and word not in self.bases and usage.name_votes()[word] <= 0
            if is_new and (base := hunspell.base_of_compound(word)):
                self.bases[word] = base = spelling(base)
                self.bases.setdefault(base, base)

    def _prefer_lemmas(self) -> None:
        """A stem is whatever was handy to add affixes to, which may be another word altogether."""
        lemmas = {form.lower(): lemma.lower() for form, lemma in self._lemmas.items()}
        lemmas |= {f.lower(): b.lower() for f, b in self._lemmas.items() if f.lower() != b.lower()}
        for lemma, forms in self._families.items():
            # PORTE is a noun as well as a form of PORTER, as the use of PORTES shows.
            used = sum(self._frequency(form) for form in forms if form.lower() != lemma.lower())
            if used * _OWN_RIGHT >= self._frequency(lemma):
                lemmas[lemma.lower()] = lemma.lower()
        for word, stem in self.bases.items():
            choices = lemmas.get(word), lemmas.get(stem), stem
            self.bases[word] = next((base for base in choices if base in self.bases), word)

    def _frequency(self, word: str) -> float:
        return self.frequencies.get(word.casefold(), 0)

    def _correct(self) -> None:
        not_word = one_of(self._language.not_words).fullmatch
        dropped = set(filter(not_word, self.bases))
        for word in [w for w, base in self.bases.items() if w in dropped or base in dropped]:
            del self.bases[word]
            self._omitted[word] = NAME
        for family in self._language.words.split():
            base, *_ = forms = family.split(",")
            self.bases |= dict.fromkeys(forms, base)
