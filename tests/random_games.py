"""Small random games, for comparing the kernel with the reference."""

import random
import re
from dataclasses import dataclass

# C, H and CH together are what makes splitting hard. Ñ is not ASCII, and 字 has no case.
LETTERS = ["A", "B", "C", "H", "CH", "L", "LL", "Ñ", "字", "E"]


@dataclass
class Game:
    ruleset: dict
    words: set
    board: dict
    rack: list

    def request(self):
        layout = self.ruleset["layout"]
        cells = [[None] * len(layout[0]) for _ in layout]
        for (row, col), (letter, is_blank) in self.board.items():
            cells[row][col] = f"[?{letter}]" if is_blank else letter
        return {
            "ruleset": self.ruleset,
            "wordlist": {"words": sorted("".join(word) for word in self.words)},
            "board": cells,
            "rack": self.rack,
        }


def as_move(answered):
    return tuple((t["row"], t["col"], t["letter"], t["blank"]) for t in answered["tiles"])


def tiles_of(rack):
    return [bracketed or bare for bracketed, bare in re.findall(r"\[(.+?)\]|(.)", rack)]


def split(text, letters):
    word = []
    while text:
        word.append(max((letter for letter in letters if text.startswith(letter)), key=len))
        text = text.removeprefix(word[-1])
    return tuple(word)


def random_game(seed):
    chance = random.Random(seed)
    letters = chance.sample(LETTERS, chance.randint(2, 5))
    letters += sorted({part for letter in letters for part in letter} - set(letters))
    rows, cols = chance.randint(2, 7), chance.randint(2, 7)
    layout = [chance.choices(".dtqDTQ#", [12, 2, 1, 1, 2, 1, 1, 1], k=cols) for _ in range(rows)]
    row, col = chance.randrange(rows), chance.randrange(cols)
    if chance.random() < 0.2:
        cols = rows = min(rows, cols)
        layout = [[layout[min(r, c)][max(r, c)] for c in range(cols)] for r in range(rows)]
        row = col = row % rows
    layout[row][col] = chance.choice(".D")
    rack_size = chance.choice([2, 3, 4, 5, 6, 7, 11])  # Above 9, the search changes its method.
    ruleset = {
        "layout": ["".join(marks) for marks in layout],
        "start": {"row": row, "col": col},
        "rack_size": rack_size,
        "bingo": {str(chance.randint(1, rack_size)): chance.randint(1, 50) for _ in range(2)},
        "tiles": [{"letter": x, "count": 50, "value": chance.randint(0, 10)} for x in letters],
        "blanks": 50,
    }
    lengths = chance.choices([1, 2, 3, 4, 5, 6], [1, 6, 6, 4, 2, 1], k=chance.randint(3, 40))
    words = {split("".join(chance.choices(letters, k=n)), letters) for n in lengths}

    # Tiles go anywhere, so boards have non-words and islands, as callers' boards may.
    density = chance.choice([0, 0.05, 0.15, 0.3])
    board = {
        (r, c): (chance.choice(letters), chance.random() < 0.15)
        for r in range(rows)
        for c in range(cols)
        if layout[r][c] != "#" and chance.random() < density
    }
    blanks = chance.choice([0, 0, 0.2, 0.5])
    size = chance.choice([rack_size, chance.randint(1, rack_size)])
    rack = ["?" if chance.random() < blanks else chance.choice(letters) for _ in range(size)]
    return Game(ruleset, words, board, rack)
