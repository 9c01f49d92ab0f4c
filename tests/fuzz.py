"""A seeded fuzzer for our own parsers and the kernels behind them: python -m tests.fuzz

It damages good requests and files. Each must then be answered, or refused with a TilerackError.
"""

import argparse
import base64
import copy
import gzip
import io
import random
import tempfile
from collections import Counter
from pathlib import Path

from PIL import Image

from tests import positions, sample_screenshot
from tests.client import CAT, only
from tests.minimax import late_game, request_for
from tests.random_games import random_game
from tests.records import RECORD, SAVED
from tests.whole_games import CHALLENGE_RULES, ENDINGS
from tilerack import Tilerack, TilerackError
from tilerack.game.alphabet import Alphabet
from tilerack.lexicon.lexicon import Lexicon
from tilerack.lexicon.reading.options import ListOptions
from tilerack.lexicon.reading.source import Source

PIECES = [
    *"AEZaez?_*.-[]()^@#/;:, \t\n\r\"'\\019\0ßİıñÑ·字\u0301\ufeff\U0001f600ŉǆﬃ²٣",
    *["[CH]", "[?A]", "L·L", "\r\n", "32", "99999999999999999999", "lex ", "bb ", "sep=", "word"],
]
VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    7,
    16,
    31,
    32,
    33,
    1000,
    10_000,
    2**31,
    2**63,
    1e300,
    7.0,
    "",
    [],
    {},
]
FILES = [
    "aa\ncafé\ncat\n# note\nDog\nit's\n",
    "A title here\n\nAA lava [n]\nCAT a pet, small\n",
    "AA;10\nCAT;50,5\nR2D2;1\n",
    'word,definition,rating\naa,"lava, ""rough""",1\ncat,"a\npet",2\ntotal,,3\n',
    "word\tbase\tdefinition\ncat\t\ta pet\ncats\tcat\ndog\tdogs\ndogs\tdog\n",
    "aa\tlava\nchorro\tjet\n",
    "2\ncat/S\ndog\n",
    "ice cream;50\nCAT;20\nhot-dog;35\n",
    '["aa", "cat", "Dog"]',
    '{"aa": 1, "cat": 20.5}',
    '[{"word": "cat", "definition": "a pet"}]',
]
FILE_OPTIONS = [{}, {}, {"phrases": "join"}, {"capitalised": "skip"}, {"remove": ["cat"]}]
CGPS = [position["cgp"] for position in positions.load("classic")[:40]]
LATE = [
    each["cgp"]
    for each in positions.load("classic")
    if sum(map(str.isalpha, each["cgp"].split()[0])) > 75
]
ACTIONS = [
    {"play": "-A", "player": 1, "turn": 9},
    {"challenge": True},
    {"challenge": True, "words": ["cue", "[C]at"]},
    {"resign": True, "player": 0},
    {"timeout": True},
    {"penalty": 10, "player": 1},
    {"bot": 6},
    {"bot": 3, "min_rating": 60},
]
DRAWN = "\n".join(f"{at:>2} | {' '.join(row)} |" for at, row in enumerate(CAT, 1))
WITH_ALL = {"with_gcg": True, "with_views": True}


def small_late_game(chance):
    table, game = late_game(chance.randrange(10**6), chance.choice(ENDINGS), 0)
    request = request_for(table, game) if game else table.fields
    return request | {"effort": 2, "limit": 30, "plays": ["pass"]}


def good_request(chance):
    game = random_game(chance.randrange(10**6)).request()
    cgp, bonus = chance.choice(CGPS), chance.randrange(500)
    at = {"row": 1, "col": 1, "direction": "down"}
    tiles = {"tiles": [{"row": 7, "col": 9, "letter": "S", "blank": False}]}
    search = {"letters": "retain??", "pattern": "[^a-c]@*[st].", "include": "e", "exclude": "q"}
    study = {"letters": "retain?", "distinct": 5, "min_rating": 30, "inflected": False}
    study["with"] = "definition,hooks,alphagram,combinations"
    grid = {"grid": ["....", "S..d", "CAtO"], "min": 2}
    standing = {"scores": [bonus, 250], "scoreless_turns": 1, "opponent_rack": "A", "seed": "x"}
    changed = {"base": "common", "words": ["emoji", "qz", "az", "q"], "remove": ["cat", "zq"]}
    ipuz = {"with_ipuz": True, "with_puz": True, "title": "<é>", "clues": {"a dog": "It’s Rex"}}
    near = {"near": ["#SEEN", "SPREE", "HEART", "OASIS", "TREE#"], "effort": 3}
    french = {"notation": "french"}
    rule = {"challenge_rule": chance.choice(CHALLENGE_RULES)}
    operation, request = chance.choice(
        [
            ("solve", game | {"limit": chance.choice([1, 10, 200, 9000]), "offset": 0}),
            ("solve", game | {"at": at, "max_score": 30, "with_total": True}),
            ("solve", {"cgp": cgp + " bb 35; ld english; lex common;"}),
            ("solve", {"board": "\n".join(CAT), "rack": "AB C,?", "lower_case": "tile"}),
            ("solve", {"cgp": cgp, "offensive": False, "limit": chance.choice([1, 200, 9000])}),
            ("solve", game | {"unique": True, "limit": chance.choice([1, 10, 200, 9000])}),
            ("solve", {"cgp": cgp, "unique": True, "rank_by": "equity", "with_total": True}),
            ("words", study | {"pattern": "[c]*@.ed", "on_board": True, "repeat": bonus < 99}),
            ("words", study | {"offensive": False}),
            ("grid_solve", grid | {"block": "AS", "offensive": False}),
            ("check", game | {"play": "1A A[CH].(B)e"}),
            (
                "check",
                {"board": CAT, "rack": ["S", "?"], "play": chance.choice(["8G (CAT)s", tiles])},
            ),
            ("check", {"cgp": cgp, "play": {"word": "QUIXoTE", **at}}),
            ("check", {"board": CAT, "play": "8G catS", "upper_case": "blank"}),
            ("solve", {"cgp": cgp + " -lex common -ld english", "limit": 1}),
            ("board", {"cgp": cgp + " lex NWL20; ld english;", "fallback": {"ruleset": "wwf"}}),
            ("check", game | {"play": "-", "scores": [bonus, 9], "scoreless_turns": 5}),
            ("draw", {"seed": "x", "board": CAT, "rack": "AE?"}),
            ("draw", {"seed": bonus, "cgp": cgp, "rack": "QY", "min_vowels": bonus % 8}),
            ("draw", {"seed": "x", "racks": ["BC", ""], "min_vowels": 2, "min_consonants": 2}),
            ("solve", game | french),
            ("check", {"board": CAT, "play": chance.choice(["H7 (CAT)s", "8G BAT"])} | french),
            ("game", {"game": SAVED, "action": {"play": "H4 CAT"}} | WITH_ALL | french),
            ("review", {"gcg": RECORD} | french),
            ("game", {"gcg": RECORD, "seed": "x", "play_from": bonus % 12, "action": {"bot": 3}}),
            ("board", game),
            ("board", {"cgp": cgp}),
            ("draw", {"seed": "x", "board": CAT, "racks": ["AE", ""], "set_aside": "Q"}),
            ("words", search | {"sort": "-score", "min": 2, "max": 9, "repeat": False}),
            ("words", {"guess": ["speed:..y.y"], "wordlist": "common"}),
            (
                "words",
                {"pattern": "*l·l*", "ruleset": "classic-ca", "wordlist": only("col·legi", "any")},
            ),
            ("solve", {"cgp": cgp, "rank_by": "equity", "bag": chance.choice([0, 3, 50])}),
            ("solve", {"cgp": cgp, "rank_by": "equity", "ruleset": {"bingo": {"7": bonus}}}),
            ("analyze", {"cgp": cgp, "effort": chance.choice([1, 8]), "plays": ["-", "-A"]}),
            ("analyze", {"cgp": chance.choice(LATE), "effort": 3, "limit": 2} | standing),
            ("analyze", game | {"effort": 2, "bag": chance.choice([0, 1, 3])} | standing),
            ("analyze", None),
            ("analyze", {"game": SAVED, "turn": bonus % 10, "effort": 1, "opponent_rack": "E"}),
            ("analyze", {"gcg": RECORD, "turn": bonus % 11, "effort": 1, "rack": "DOG"}),
            ("check", {"board": CAT, "rack": "QUV?", "play": "-QU?", "bag": 7}),
            ("check", {"cgp": cgp, "play": "-", "rank_by": "equity"}),
            ("game", {"players": ["A", "B"], "seed": bonus, "action": {"bot": bonus % 8 + 1}}),
            ("game", {"game": SAVED, "action": chance.choice(ACTIONS)} | WITH_ALL),
            (
                "game",
                {"gcg": RECORD, "seed": 1, "action": chance.choice(ACTIONS), **rule} | WITH_ALL,
            ),
            ("review", chance.choice([{"game": SAVED}, {"gcg": RECORD, "effort": bonus % 2}])),
            (
                "review",
                {"game": SAVED, "player": 1, "offset": 1, "limit": 2, "effort": 1, "seed": 1},
            ),
            ("grid_scan", grid | {"longest": True, "readings": ["up", "down_left", "up_right"]}),
            ("grid_place", grid | {"block": "ES", "col": 1, "row": 0, "next_block": "A"}),
            ("grid_solve", grid | {"block": "[T]e", "gravity": True, "limit": 5}),
            ("grid_blocks", {"seed": "ROOM42", "count": 5, "offset": 7}),
            ("words", study | {"sort": chance.choice(["random", "-combinations"]), "seed": "x"}),
            ("judge", {"words": "qi, za,[CH]at,,xq"}),
            ("feedback", {"guess": "speed", "answer": "abide"}),
            ("guesses", {"guess": ["speed:..y.y"], "hard": True, "answers": "common"}),
            ("guesses", {"guess": ["pirates:..y.yg."], "min_rating": 65, "wordlist": "family"}),
            ("grid_trace", {"grid": ["[QU]it.", "SEAn", "rnd[TH]"], "min": 2, "offset": 3}),
            ("wheel", {"seed": bonus, "length": 4 + bonus % 6, "min_rating": 50.5}),
            ("wheel", {"letters": "garden", "wordlist": "common"}),
            ("bee", {"seed": bonus, "level": bonus * 997, "min_rating": 40.5}),
            ("bee", {"letters": "horrible", "centre": "l", "wordlist": "common"}),
            ("wheel", {"seed": "x", "level": bonus % 20, "length": 4 + bonus % 3}),
            ("words", {"letters": "garden", "shape": "1,2,3,1", "length": 4, "with": "bee"}),
            ("ladder", {"start": "cold", "end": "warm", "min_rating": bonus % 100}),
            ("fill", {"grid": ["#..[A].", ".....", "ch.a.", "....#"], "effort": 3, "at": at}),
            ("fill", {"grid": "c . . #\n. . . .\n# . . .", "theme": "cat", "effort": 2} | ipuz),
            ("fill", {"size": 4 + bonus % 18, "theme": ["cat", "a dog"], "effort": 4} | ipuz),
            ("fill", {"grid": "....#/...../..u../...../#....", "at": at, "limit": 5} | near),
            ("fill", {"size": 5, "theme": "party", "min_rating": bonus % 70} | near),
            ("fill", {"grid": "#.../..a./...#", "seed": bonus, "effort": 3}),
            ("fill", {"size": 4, "seed": f"day {bonus}", "wordlist": only("cats"), "effort": 2}),
            ("solve", {"cgp": cgp, "wordlist": changed, "min_rating": 40, "brief": bonus % 2 > 0}),
            (
                "solve",
                {"board": DRAWN, "rack": "EMOJI?", "wordlist": changed, "with": "definition"},
            ),
            ("solve", {"board": [" ".join(row.rstrip(".")) for row in CAT], "rack": "S"}),
            ("solve", {"game": SAVED, "turn": bonus % 10, "rank_by": "equity"}),
            ("solve_batch", {"requests": [{"rack": "QI", "brief": True}, {"cgp": cgp}]}),
            (
                "analyze",
                {"cgp": chance.choice(LATE), "wordlist": changed, "effort": 2, "brief": True},
            ),
            ("words", {"letters": "emojiqz?", "min": 2, "with": "hooks", "wordlist": changed}),
            ("grid_trace", {"grid": ["emq", "ijo"], "wordlist": changed, "with": "definition"}),
            ("fill", {"grid": ["em...", "....."], "wordlist": changed, "effort": 2}),
            ("ladder", {"start": "qz", "end": "at", "wordlist": changed}),
            ("guesses", {"guess": "crane:⬛🟨🟩bb", "answers": only("tiara"), "wordlist": changed}),
            ("word", {"word": "care", "ruleset": "classic-tr"}),
            ("anagrams", {"letters": "dirty ro?m", "max_words": 3, "min": 2, "limit": 50}),
        ]
    )
    return operation, request or small_late_game(chance)


def damage_text(text, chance):
    at = chance.randint(0, len(text))
    end = at + chance.choice([0, 0, 1, 1, 5])
    piece = chance.choice([chance.choice(PIECES), "", text[at:end] * 2, text[at:end].swapcase()])
    return text[:at] + piece * chance.choice([1, 1, 1, 40]) + text[end:]


def damage(value, chance):
    """A copy of a JSON value with one thing changed."""
    if isinstance(value, str) and chance.random() < 0.95:
        return damage_text(value, chance)
    if not (isinstance(value, dict | list) and value) or chance.random() < 0.01:
        return chance.choice(VALUES)
    value = copy.copy(value)
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if chance.random() < 0.05:
        del value[key]
    elif isinstance(value, list) and chance.random() < 0.1:
        value += [value[key]] * chance.choice([1, 30])
    else:
        value[key] = damage(value[key], chance)
    return value


def damaged_request(chance):
    operation, request = good_request(chance)
    for _ in range(chance.randint(0, 3)):
        damaged = damage(request, chance)
        request = damaged if isinstance(damaged, dict) and damaged else request
    return operation, request


def damaged_file(chance):
    text = chance.choice(FILES)
    for _ in range(chance.randint(1, 6)):
        text = damage_text(text, chance)
    data = text.encode(chance.choice(["utf-8"] * 5 + ["utf-16", "cp1252"]), "ignore")
    data = gzip.compress(data, mtime=0) if chance.random() < 0.05 else data
    cut = chance.randint(0, len(data))
    return data[:cut] + chance.randbytes(1) + data[cut + 1 :] if chance.random() < 0.1 else data


def damaged_picture(chance):
    """A request whose picture is cropped or resized, and then may have bad bytes or bad base64."""
    image = Image.open(sample_screenshot.FILE).convert(chance.choice(["RGB", "RGB", "L"]))
    if chance.random() < 0.15:
        left, right = sorted(chance.sample(range(image.width), 2))
        image = image.crop((left, chance.randrange(image.height), right, image.height))
    if chance.random() < 0.15:
        image = image.resize([chance.randint(1, 900) for _ in range(2)])
    image.save(file := io.BytesIO(), chance.choice(["PNG", "JPEG", "WEBP"]), method=0)
    data = bytearray(file.getvalue())
    for _ in range(chance.choice([0, 0, 0, 1, 5])):
        at = chance.randrange(min(len(data), chance.choice([40, 700, len(data)])))
        data[at : at + chance.choice([0, 1, 1, 50])] = chance.randbytes(1)
    request = {"image": base64.b64encode(data).decode(), "wordlist": "common"}
    request |= chance.choice([{}, {}, {"ruleset": "classic-de"}, {"ruleset": {"blanks": 0}}])
    damaged = damage(request, chance) if chance.random() < 0.2 else request
    return damaged if isinstance(damaged, dict) else request


def fuzz(seed, rounds):
    """How many inputs of each kind were answered, and how many refused."""
    tilerack, tally = Tilerack(work_budget=3_000_000), Counter()
    patient = Tilerack()  # A picture needs more than that budget.
    alphabet = Alphabet([*"ABCDEFGHIJLORSTW", "CH", "RR"])
    with tempfile.TemporaryDirectory() as folder:
        for number in range(rounds):
            chance = random.Random(f"{seed} {number}")
            if number % 5 == 0:
                kind, given = "file", damaged_file(chance)
            elif number % 70 == 1:
                kind, given = "screenshot", damaged_picture(chance)
            else:
                kind, given = damaged_request(chance)
            try:
                if kind == "file":
                    path = Path(folder, "list.json" if given[:1] in b"[{" else "list.txt")
                    path.write_bytes(given)
                    options = ListOptions(path, **chance.choice(FILE_OPTIONS))
                    source = Source(path, alphabet, options, None)
                    Lexicon.from_source("list", source, Path(folder))
                elif kind == "screenshot":
                    patient.screenshot(**given)
                else:
                    getattr(tilerack, kind)(**({"word": ""} if kind == "word" else {}) | given)
                tally[kind, "answered"] += 1
            except TilerackError:
                tally[kind, "refused"] += 1
            except Exception as error:
                error.add_note(f"Seed {seed}, round {number}: {kind} {given!r}")
                raise
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=20_000)
    for (kind, outcome), count in sorted(fuzz(**vars(parser.parse_args())).items()):
        print(f"{kind:12} {outcome:9} {count:,}")
