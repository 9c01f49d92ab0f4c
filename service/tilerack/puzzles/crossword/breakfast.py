"""The editors' breakfast test: words that are not offensive, but that a family paper avoids."""

from array import array
from copy import copy

from tilerack.lexicon.pairing import Pairing

# Model-labelled. Their regular inflections go with them.
_ENGLISH = """
abortion bowel brothel cadaver cancer circumcise circumcision coitus condom corpse crotch crotches
cuckold dammit diarrhea diarrhoea douche ejaculation enema erection erotic erotica eunuch euthanasia
faeces fart fecal feces foreplay genital genitalia genocide gonad harem harlot heroin herpes
holocaust hooker imbecile intercourse laxative leper libido looney loony lunatic massacre menses
molest moron mucus nipple nude nudity opium oriental pee pervert phlegm pimp pleasuring poo poop
poos promiscuous prostitute prostitution psycho pubic puke puking pus rectal rectum scrotum scumbag
sexting sexually sissy slavery smut snot sperm stoner suicidal suicide swastika syphilis testicle
torture torturing tumor tumour ulcer urinal urinate urinating urine uterus vibrator virgin virginity
vomit
"""
_ENDINGS = "", "s", "d", "ed", "ing"


def fit_for_breakfast(pairing: Pairing) -> Pairing:
    """The same, but that no search finds such a word."""
    lexicon = pairing.lexicon
    if lexicon.language != "en":
        return pairing
    stems = _ENGLISH.split()
    forms = "\n".join(stem + ending for stem in stems for ending in _ENDINGS)
    numbers = {*map(lexicon.graph.number, lexicon.alphabet.spell_lines(forms))}
    left_out = {number for number in numbers if number is not None}
    narrowed = copy(lexicon)
    narrowed.removed = array("I", sorted(left_out.union(array("I", lexicon.removed)))).tobytes()
    return Pairing(pairing.ruleset, narrowed, pairing)
