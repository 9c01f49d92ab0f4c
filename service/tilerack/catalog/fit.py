"""Whether a word list can be played with a tile set."""

from tilerack.engine.pairing import Pairing
from tilerack.errors import TilerackError
from tilerack.game.ruleset import Ruleset
from tilerack.lexicon.lexicon import Lexicon


def pair(ruleset: Ruleset, lexicon: Lexicon) -> Pairing:
    """Letters are matched by name. A word with one that the ruleset lacks cannot be played."""
    ours, theirs = lexicon.alphabet, ruleset.tiles.alphabet
    if set(ours.compounds) != set(theirs.compounds):
        # The list's words are already split into tiles, and would be split wrongly for these.
        in_list, in_set = (", ".join(sorted(a.compounds)) or "none" for a in (ours, theirs))
        cause = f"their tiles of several letters differ (list: {in_list}; ruleset: {in_set})"
    elif not ours.numbers.keys() & theirs.numbers.keys():
        cause = "they have no letter in common"
    else:
        return Pairing(ruleset, lexicon)
    detail = (
        f"The word list '{lexicon.name}' and the tile set of '{ruleset.name}' do not fit: {cause}."
        " Pass a wordlist in the ruleset's language."
    )
    raise TilerackError("wordlist_mismatch", detail, "wordlist")
