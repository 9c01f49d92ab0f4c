"""Where the files that ship with tilerack are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A build copies these two into the package. In a checkout they are at the top level.
_TOP = _PACKAGE if (_PACKAGE / "openapi.yaml").exists() else _PACKAGE.parents[1]

OPENAPI = _TOP / "openapi.yaml"
WORDLISTS = _TOP / "wordlists"
OFFENSIVE = WORDLISTS / "data" / "offensive.txt"
LANGUAGES = _PACKAGE / "languages" / "data"
RULESETS = _PACKAGE / "game" / "rulesets"
LEAVES = _PACKAGE / "training" / "trained"
