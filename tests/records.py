"""A record with the traps that real ones have, and a saved game that every release must open."""

import json
from pathlib import Path

RECORD = """\
#player1 ada Ada Lovelace
#player2 bo
#title A title
that runs on
>ada: ACQTUV?   8g   CAT     +10   10   CAT
#note One line,
> and a quotation.
>bo: ABINRS? H7 BAn +5 5
>bo: ABINRS? -- -5 0
>ada:  -4 +0 10
#mine kept as it is
>bo: ABINRS? 8G ...S +6 6
>bo:  (challenge) +5 11
>ada:  - +0 10
>bo: ERU G8 CUE +9 20
>ada: DOG (time) -10 0
#rack1 DGOQ
"""
SAVED_FILE = Path(__file__).parent / "release" / "game-version-1.json"
PINNED = json.loads(SAVED_FILE.read_text())
SAVED = PINNED["game"] | {"turns": PINNED["game"]["turns"][:9]}
