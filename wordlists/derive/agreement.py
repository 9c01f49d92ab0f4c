"""Makes a definition agree with an inflection: "to move fast" becomes "moved fast" for DASHED.

It gives up on any wording that it is not sure of.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from bases import stems
from wordnet import Sense, read_irregular

# The past and the past participle, which WordNet does not tell apart.
_STRONG = """
be:was:been bear:bore:borne beat:beat:beaten become:became:become begin:began:begun bite:bit:bitten
blow:blew:blown break:broke:broken choose:chose:chosen come:came:come do:did:done draw:drew:drawn
drink:drank:drunk drive:drove:driven eat:ate:eaten fall:fell:fallen fly:flew:flown get:got:gotten
forbid:forbade:forbidden
forget:forgot:forgotten freeze:froze:frozen give:gave:given go:went:gone grow:grew:grown
hide:hid:hidden know:knew:known lie:lay:lain overcome:overcame:overcome ride:rode:ridden
ring:rang:rung rise:rose:risen run:ran:run see:saw:seen sew:sewed:sewn shake:shook:shaken
show:showed:shown shrink:shrank:shrunk sing:sang:sung sink:sank:sunk speak:spoke:spoken
spring:sprang:sprung steal:stole:stolen swear:swore:sworn swim:swam:swum take:took:taken
tear:tore:torn throw:threw:thrown undergo:underwent:undergone undo:undid:undone wake:woke:woken
wear:wore:worn weave:wove:woven withdraw:withdrew:withdrawn write:wrote:written
"""
_WEAK = """
bend:bent bind:bound bleed:bled breed:bred bring:brought build:built buy:bought catch:caught
cling:clung deal:dealt dig:dug feed:fed feel:felt fight:fought find:found flee:fled grind:ground
hang:hung have:had hear:heard hold:held keep:kept lay:laid lead:led leave:left lend:lent light:lit
lose:lost make:made mean:meant meet:met pay:paid say:said seek:sought sell:sold send:sent
shine:shone shoot:shot sit:sat sleep:slept slide:slid speed:sped spend:spent spin:spun stand:stood
stick:stuck strike:struck sweep:swept swing:swung teach:taught tell:told think:thought
understand:understood weep:wept win:won wind:wound withhold:withheld
"""
_UNCHANGED = "bet broadcast burst cast cost cut hit hurt let put quit read rid set shed shut split"
_UNCHANGED += " spread thrust upset"
_PASTS = {verb: pasts for verb, *pasts in (x.split(":") for x in (_STRONG + _WEAK).split())}
_PASTS |= {verb: [verb] for verb in _UNCHANGED.split()}
_PLURALS = {"person": "people", "man": "men", "woman": "women", "child": "children"}
_PLURALS |= {"foot": "feet", "tooth": "teeth", "fish": "fish", "deer": "deer", "leaf": "leaves"}
_PLURALS |= {"knife": "knives", "shelf": "shelves", "loaf": "loaves", "series": "series"}
_PLURALS |= {"phenomenon": "phenomena", "basis": "bases", "analysis": "analyses", "mouse": "mice"}
_PLURAL_VERBS = {"is": "are", "was": "were", "has": "have", "does": "do"}
_SHORT_ADJECTIVE = 5  # Up to so many letters, "quicker" reads better than "more quick".
_JOINS = ("or", "and")
_OBJECT_SIGNS = {"to", "of", "with", "by", "a", "an", "the"}  # After one, "or label" may be a noun.
# What ends the first noun phrase of a definition.
_AFTER_NOUN = """
of for in on at to with from by that who which whose where when as into over under between without
about against around through during along across than within behind above below near after
used made having especially usually often typically such now formerly
""".split()  # noqa: SIM905
_SINGULAR = {"its", "it", "itself", "his", "her", "he", "she", "him", "himself", "herself"}


class Agreement:
    def __init__(self, words: set[str], senses: dict[str, list[Sense]]) -> None:
        self._words = words
        self._irregular = {part: read_irregular(part) for part in ("noun", "verb", "adj")}
        self._uses: dict[str, Counter[str]] = defaultdict(Counter)
        for word, own in senses.items():
            for sense in own:
                self._uses[word][sense.part] += 1 + sense.uses

    def parts(self, word: str, base: str) -> list[str]:
        """The parts of speech in which the word can be a form of the base."""
        return [
            part
            for part, irregular in self._irregular.items()
            if base in stems(word, part) or base in irregular.get(word, ())
        ]

    def agreeing(self, word: str, part: str, gloss: str) -> str | None:
        plain = re.sub(r" ?\([^)]*\)", "", gloss).strip()
        if not (told := plain.split()) or plain.endswith("…"):
            return None
        if part == "verb":
            changed = self._conjugated(told[told[0] == "to" :], word)
        elif part == "noun":
            changed = self._plural(told)
        else:
            changed = self._compared(told, "est" if word.endswith("st") else "er")
        return changed and " ".join(changed)

    def _is_irregular(self, word: str) -> bool:
        return any(word in forms for forms in self._irregular.values())

    def _mostly(self, word: str) -> str | None:
        return next((part for part, _ in self._uses[word].most_common(1)), None)

    def _compared(self, told: list[str], ending: str) -> list[str] | None:
        first, degree = told[0], "most" if ending == "est" else "more"
        if self._mostly(first) != "adj" or first.endswith(("ing", "er", "ed", "more", "most")):
            return None
        if len(first) > _SHORT_ADJECTIVE or not (form := self._ending(first, ending)):
            return [degree, *told]
        return None if {*_JOINS} & {*told} else [form, *told[1:]]

    def _conjugated(self, told: list[str], model: str) -> list[str] | None:
        """The first verb, and any that is joined to it."""
        if told[0] == "be" and told[-1] in _AFTER_NOUN:  # "Was about" says nothing.
            return None
        changed = [*told]
        for at, text in enumerate(told):
            word, before = text.rstrip(","), told[at - 1]
            is_joined = at > 0 and (before in _JOINS or before.endswith(","))
            if is_joined and told[at - 1 : at + 1] == [before, "to"]:
                return None
            is_verb = bool(self._uses[word]["verb"])
            follows_verb = is_joined and any(
                changed[near] != told[near] or near == 0 for near in range(max(at - 2, 0), at)
            )
            has_object = bool(_OBJECT_SIGNS & {*told[:at]})
            leads_on = is_verb and not has_object and {*told[at + 1 : at + 2]} & {*_AFTER_NOUN}
            is_own_clause = is_joined and (self._mostly(word) == "verb" or leads_on)
            if is_own_clause and not follows_verb and has_object:
                return None
            if at == 0 or is_own_clause or (follows_verb and is_verb):
                if not is_verb or not (form := self._like(word, model)):
                    return None
                changed[at] = text.replace(word, form)
        return changed

    def _like(self, verb: str, model: str) -> str | None:
        if model.endswith("ing"):
            return {"be": "being", "die": "dying", "tie": "tying", "lie": "lying"}.get(
                verb
            ) or self._ending(verb, "ing")
        if model.endswith("s"):
            return {"be": "is", "have": "has"}.get(verb) or self._ending(verb, "s")
        if verb in _PASTS:
            return _PASTS[verb][-bool(re.search("(en|wn|rn|rne|one|ain|ung|unk)$", model))]
        return self._ending(verb, "ed")

    def _ending(self, stem: str, ending: str) -> str | None:
        def spellings() -> Iterator[str]:
            if re.search("[^aeiou]y$", stem) and ending != "ing":
                yield f"{stem[:-1]}ie{ending.removeprefix('e')}"
            elif ending == "s":
                yield stem + "e" * bool(re.search("([sxz]|[cs]h|^go|^do)$", stem)) + "s"
            elif stem.endswith("e"):
                yield stem + ending if ending == "ing" and stem[-2] in "eoy" else stem[:-1] + ending
            else:
                doubled = stem + stem[-1] + ending
                is_stressed = len(re.findall("[aeiou]+", stem)) == 1 or stem[-1] != "l"
                if is_stressed and self.parts(doubled, stem) and self._is_irregular(doubled):
                    yield doubled
                yield stem + ending

        return next(filter(self._words.__contains__, spellings()), None)

    def _plural(self, told: list[str]) -> list[str] | None:
        if told[:3] in (["any", "of", "various"], ["any", "of", "several"]):
            return told[2:]
        if told[0] in ("someone", "somebody", "something", "anything"):
            told = ["a", "thing" if told[0].endswith("thing") else "person", *told[1:]]
        if told[0] not in ("a", "an", "any") and told[:2] != ["the", "act"]:
            return None
        told = told[1:]
        end = next((at for at in range(1, len(told)) if self._ends_noun(told, at)), len(told))
        nouns, rest = told[:end], told[end:]
        if rest and rest[0].endswith("ing") and rest[1:2] not in (["a"], ["an"], ["the"]):
            return None  # A head covering worn by some.
        if not nouns or {"a", "an", "the"} & {*nouns}:
            return None
        if _SINGULAR & {*rest} or re.search(r"(,| or| and) an? ", " ".join(told)):
            return None
        for at, text in enumerate(nouns):
            is_listed = nouns[at + 1 : at + 2] in (["or"], ["and"]) or text.endswith(",")
            word = text.rstrip(",")
            if text.endswith(",") and self._uses[word]["adj"]:  # A round, crisp fruit.
                if at == end - 1:
                    return None
                continue
            if is_listed and self._mostly(word) == "verb":
                return None
            if at == end - 1 or (is_listed and self._mostly(word) == "noun"):
                is_noun = self._mostly(word) == "noun" or (end <= 2 and self._uses[word]["noun"])
                if not is_noun or not (form := _PLURALS.get(word) or self._ending(word, "s")):
                    return None
                if at < end - 3 and "or" in nouns[at + 1 : at + 2]:  # A wood or metal pole.
                    return None
                nouns[at] = text.replace(word, form)
        clause = self._plural_clause(rest)
        return None if clause is None else nouns + clause

    def _ends_noun(self, told: list[str], at: int) -> bool:
        word, before = told[at], told[at - 1].rstrip(",")
        is_participle = word.endswith(("ed", "ing")) or word in self._irregular["verb"]
        is_before_more = told[at + 1 : at + 2] and told[at + 1] in (*_AFTER_NOUN, "a", "an", "the")
        is_before_more = is_before_more or (word.endswith("ing") and len(told) > at + 2)
        follows_noun = self._mostly(before) == "noun"
        return word in _AFTER_NOUN or bool(is_participle and is_before_more and follows_noun)

    def _plural_clause(self, rest: list[str]) -> list[str] | None:
        """As in "who makes or sells hats"."""
        if not rest or rest[0] not in ("who", "that", "which"):
            return None if {"who", "that", "which"} & {*rest} else rest
        changed = [*rest]
        for at in range(1, len(rest)):
            word, before = rest[at].rstrip(","), rest[at - 1]
            if at == 1 or before in _JOINS or before.endswith(","):
                verbs = [stem for stem in stems(word, "verb") if self._uses[stem]["verb"]]
                verb = _PLURAL_VERBS.get(word) or (word.endswith("s") and next(iter(verbs), None))
                if verb and (at <= 3 or self._mostly(verb) == "verb"):
                    changed[at] = rest[at].replace(word, verb)
                elif at == 1 and word not in ("can", "may", "you", "people"):
                    return None
        return changed
