"""What people call our rulesets and lists, so that an error can name the one that they mean."""

import re

# The first that is part of a name counts.
_GAMES = {
    "superscrabble": "super",
    "friends": "wwf",
    "wwf": "wwf",
    "feud": "wordfeud",
    "crossplay": "crossplay",
    **dict.fromkeys(["scrabble", "classic", "standard", "crosswordgame"], "classic"),
}
_LISTS = {
    **dict.fromkeys(["twl", "nwl", "otcwl", "ospd", "enable"], "american"),
    **dict.fromkeys(["csw", "collins", "sowpods"], "modern"),
}
_LANGUAGES = {
    **{"catalan": "ca", "danish": "da", "dutch": "nl", "finnish": "fi", "french": "fr"},
    **{"german": "de", "italian": "it", "norwegian": "no", "polish": "pl", "portuguese": "pt"},
    **{"spanish": "es", "swedish": "sv", "turkish": "tr"},
}


def language_name(tag: str) -> str:
    names = (name.title() for name, code in _LANGUAGES.items() if code == tag)
    return next(names, f"the language {tag!r}")


def meant_by(name: str) -> list[str]:
    """The likeliest first. They need not be served."""
    words = re.findall("[a-z]+|[0-9]+", name.lower())
    whole = "".join(words)
    games = [game for part, game in _GAMES.items() if part in whole]
    endings = [_LANGUAGES.get(word, word) for word in words]
    kinds = [f"{game}-{ending}" for game in games or ["classic", "wordfeud"] for ending in endings]
    return [*kinds, *games, *(_LISTS[word] for word in words if word in _LISTS)]
