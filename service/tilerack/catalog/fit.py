"""Whether a word list can be played with a tile set."""

from tilerack.errors import TilerackError
from tilerack.game.alphabet import Alphabet
from tilerack.game.ruleset import Ruleset
from tilerack.lexicon.lexicon import Lexicon
from tilerack.lexicon.pairing import Pairing


def misfit(ruleset: Ruleset, ours: Alphabet) -> str | None:
    """Why a list in this alphabet cannot be played under the ruleset, if so."""
    theirs = ruleset.tiles.alphabet
    if set(ours.compounds) != set(theirs.compounds):
        # The list's words are already split into tiles, and would be split wrongly for these.
        in_list, in_set = (", ".join(sorted(a.compounds)) or "none" for a in (ours, theirs))
        return f"their tiles of several letters differ (list: {in_list}; ruleset: {in_set})"
    return None if ours.numbers.keys() & theirs.numbers.keys() else "they have no letter in common"


def pair(ruleset: Ruleset, lexicon: Lexicon) -> Pairing:
    """Letters are matched by name. A word with one that the ruleset lacks cannot be played."""
    if not (cause := misfit(ruleset, lexicon.alphabet)):
        return Pairing(ruleset, lexicon)
    detail = (
        f"The word list '{lexicon.name}' and the tile set of '{ruleset.name}' do not fit: {cause}."
        " Pass a wordlist in the ruleset's language."
    )
    raise TilerackError("wordlist_mismatch", detail, "wordlist")


def playable(ruleset: Ruleset) -> Ruleset:
    """For all that needs a board, a bag or the tiles' values."""
    if not ruleset.is_playable:
        detail = (
            "This word list has only an alphabet, and this needs a ruleset with tiles for it. Pass"
            " ruleset, by name or with its own tiles, or name one in the list's .toml."
        )
        raise TilerackError("needs_ruleset", detail, "ruleset")
    return ruleset
