"""Chooses each word's common senses.

WordNet orders senses by their uses in texts of the 1960s, and by chance where it has none. So a
sentence model is asked which gloss is nearest to the bare word, which it learned from today's use.
"""

import re
from collections.abc import Iterator, Mapping
from math import log1p

import numpy
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from bases import stems
from wordnet import LONGEST, Sense, shorten

_MODEL = "Xenova/all-MiniLM-L6-v2"
_BATCH = 128
_OFFENSIVE = re.compile(r"obscen|vulgar|offensive (term|name|slang|word)|slur|derogat|disparag")
# These come with the name of almost any animal or plant, and read much like it.
_BY_PRODUCT = re.compile(r"(the )?([\w-]+ ){0,3}(flesh|fur|wood|pelt|meat) of|street names")
_SENSES_TRIED = 6  # In each part of speech.
# Beside the model's likeness, which is from 0 to 1.
_PER_USE, _PER_PLACE, _AGAINST, _CLOSE_BEHIND = 0.11, 0.035, 0.15, 0.2
_WELL_ATTESTED = 3  # With so many uses, the sense that WordNet puts first is seldom wrong.
_VERB_SHARE = 0.15  # Of the bare word's frequency, which a real verb's -ed and -ing reach.


def rank_senses(
    senses: Mapping[str, list[Sense]], frequencies: Mapping[str, float]
) -> dict[str, list[tuple[float, Sense]]]:
    """Each word's senses with their scores, best first."""
    tried = {word: _worth_trying(own) for word, own in senses.items()}
    doubtful = [word for word, own in tried.items() if len(own) > 1 and word in frequencies]
    vectors = dict(_embed({*doubtful, *(_masked(w, s) for w in doubtful for s in tried[w])}))
    as_verb: dict[str, float] = dict.fromkeys(senses, 0)
    for form, share in frequencies.items():
        for stem in as_verb.keys() & stems(form, "verb") if form.endswith(("ed", "ing")) else ():
            as_verb[stem] += share

    def score(word: str, sense: Sense) -> float:
        is_known = word in vectors and len(tried[word]) > 1
        likeness = float(vectors[word] @ vectors[_masked(word, sense)]) if is_known else 0
        is_rare_verb = as_verb[word] < _VERB_SHARE * frequencies.get(word, 0) and sense.uses < 10
        against = (sense.part == "verb" and is_rare_verb) + bool(_BY_PRODUCT.match(sense.gloss))
        against -= sense.uses == max(_WELL_ATTESTED, *(other.uses for other in tried[word]))
        prior = _PER_USE * log1p(sense.uses) - _PER_PLACE * sense.number
        return likeness + prior - _AGAINST * against

    return {
        word: sorted(((score(word, s), s) for s in own), key=lambda pair: -pair[0])
        for word, own in tried.items()
    }


def define(ranked: list[tuple[float, Sense]]) -> str:
    """The commonest sense, and if there is room, another that is nearly as common."""
    (best, first), *others = ranked
    close = [s for score, s in others if best - score < _CLOSE_BEHIND or s.uses > first.uses]
    second = sorted(close, key=lambda s: (s.uses <= first.uses, s.part == first.part))[:1]
    both = " / ".join(shorten(sense.gloss) for sense in [first, *second])
    return both if len(both) <= LONGEST else shorten(first.gloss)


def _worth_trying(senses: list[Sense]) -> list[Sense]:
    polite = [sense for sense in senses if not _OFFENSIVE.search(sense.gloss)] or senses
    common = [sense for sense in polite if not sense.is_name] or polite
    return [sense for sense in common if sense.number <= _SENSES_TRIED] or common


def _masked(word: str, sense: Sense) -> str:
    """Without the word itself, or "play cricket" would be the nearest thing to cricket."""
    text = f"{', '.join(sense.synonyms[:4]).replace('_', ' ')}: {shorten(sense.gloss)}"
    stem = word[: max(4, len(word) - 3)]
    return re.sub(rf"(?i)\b{re.escape(stem)}\w*,?", "", text).strip(" :")


def _embed(texts: set[str]) -> Iterator[tuple[str, numpy.ndarray]]:
    tokenizer = Tokenizer.from_file(hf_hub_download(_MODEL, "tokenizer.json"))
    tokenizer.enable_padding()
    model = onnxruntime.InferenceSession(hf_hub_download(_MODEL, "onnx/model.onnx"))
    in_order = sorted(texts, key=lambda text: (len(text), text))
    for at in range(0, len(in_order), _BATCH):
        batch = in_order[at : at + _BATCH]
        encoded = tokenizer.encode_batch(batch)
        ids = numpy.array([each.ids for each in encoded])
        mask = numpy.array([each.attention_mask for each in encoded])
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
        sums = (model.run(None, inputs)[0] * mask[..., None]).sum(1)
        yield from zip(batch, sums / numpy.linalg.norm(sums, axis=1, keepdims=True), strict=True)
