"""Requests as a query gets them: held to the schema, and with their defaults filled in.

A `usual_` field has the default for where nothing else in the request settles the matter.
"""

# Generated from openapi.yaml by `make types`. Do not edit.

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from tilerack.types import (
    Action,
    At,
    BlockDirection,
    Board,
    ChallengeRule,
    Fallback,
    LowerCase,
    Notation,
    Play,
    Rack,
    RackOrNone,
    RankBy,
    Reading,
    RulesetChoice,
    RunAt,
    SavedGame,
    Seed,
    Sort,
    UpperCase,
    With,
    WordlistChoice,
)

WordsRequest = TypedDict(
    "WordsRequest",
    {
        "letters": NotRequired[str],
        "pattern": NotRequired[str],
        "min": NotRequired[int],
        "max": NotRequired[int],
        "length": NotRequired[int],
        "shape": NotRequired[str],
        "on_board": bool,
        "repeat": bool,
        "include": NotRequired[str],
        "exclude": NotRequired[str],
        "guess": NotRequired[Sequence[str] | str],
        "distinct": NotRequired[int],
        "min_rating": NotRequired[float],
        "max_rating": NotRequired[float],
        "inflected": bool,
        "sort": NotRequired[Sort],
        "seed": NotRequired[Seed],
        "with": NotRequired[str | Sequence[str]],
        "brief": bool,
        "limit": int,
        "offset": int,
        "offensive": bool,
        "wordlist": NotRequired[WordlistChoice],
        "ruleset": NotRequired[RulesetChoice],
    },
)


class WordRequest(TypedDict):
    word: str
    min_rating: NotRequired[float]
    offensive: bool
    wordlist: NotRequired[WordlistChoice]
    ruleset: NotRequired[RulesetChoice]


class AnagramsRequest(TypedDict):
    letters: str
    max_words: int
    min: int
    min_rating: NotRequired[float]
    max_rating: NotRequired[float]
    inflected: bool
    limit: int
    offset: int
    offensive: bool
    wordlist: NotRequired[WordlistChoice]
    ruleset: NotRequired[RulesetChoice]


JudgeRequest = TypedDict(
    "JudgeRequest",
    {
        "words": str | Sequence[str],
        "with": NotRequired[With],
        "wordlist": NotRequired[WordlistChoice],
        "ruleset": NotRequired[RulesetChoice],
    },
)


class FeedbackRequest(TypedDict):
    guess: str
    answer: str
    wordlist: NotRequired[WordlistChoice]
    ruleset: NotRequired[RulesetChoice]


class GuessesRequest(TypedDict):
    guess: NotRequired[Sequence[str] | str]
    length: NotRequired[int]
    usual_length: int
    answers: NotRequired[WordlistChoice]
    min_rating: NotRequired[float]
    max_rating: NotRequired[float]
    inflected: bool
    hard: bool
    limit: int
    offset: int
    offensive: bool
    wordlist: NotRequired[WordlistChoice]
    ruleset: NotRequired[RulesetChoice]


WheelRequest = TypedDict(
    "WheelRequest",
    {
        "seed": NotRequired[Seed],
        "level": NotRequired[int],
        "letters": NotRequired[str],
        "length": NotRequired[int],
        "usual_length": int,
        "min_rating": NotRequired[float],
        "offensive": bool,
        "with": NotRequired[With],
        "wordlist": NotRequired[WordlistChoice],
        "ruleset": NotRequired[RulesetChoice],
    },
)

BeeRequest = TypedDict(
    "BeeRequest",
    {
        "seed": NotRequired[Seed],
        "level": NotRequired[int],
        "letters": NotRequired[str],
        "centre": NotRequired[str],
        "min_rating": NotRequired[float],
        "offensive": bool,
        "with": NotRequired[With],
        "wordlist": NotRequired[WordlistChoice],
        "ruleset": NotRequired[RulesetChoice],
    },
)

LadderRequest = TypedDict(
    "LadderRequest",
    {
        "start": str,
        "end": str,
        "min_rating": NotRequired[float],
        "offensive": bool,
        "with": NotRequired[With],
        "wordlist": NotRequired[WordlistChoice],
        "ruleset": NotRequired[RulesetChoice],
    },
)


class FillRequest(TypedDict):
    grid: NotRequired[Board]
    size: NotRequired[int]
    theme: NotRequired[Sequence[str] | str]
    near: NotRequired[Board]
    min_rating: NotRequired[float]
    effort: int
    seed: NotRequired[Seed]
    at: NotRequired[RunAt]
    limit: int
    offset: int
    clues: NotRequired[Mapping[str, str]]
    title: NotRequired[str]
    author: NotRequired[str]
    copyright: NotRequired[str]
    notes: NotRequired[str]
    with_ipuz: bool
    with_puz: bool
    offensive: bool
    wordlist: NotRequired[WordlistChoice]
    ruleset: NotRequired[RulesetChoice]


GridTraceRequest = TypedDict(
    "GridTraceRequest",
    {
        "grid": Board,
        "min": int,
        "limit": int,
        "offset": int,
        "min_rating": NotRequired[float],
        "with": NotRequired[With],
        "offensive": bool,
        "wordlist": NotRequired[WordlistChoice],
        "ruleset": NotRequired[RulesetChoice],
    },
)

SolveRequest = TypedDict(
    "SolveRequest",
    {
        "board": NotRequired[Board],
        "rack": NotRequired[RackOrNone],
        "cgp": NotRequired[str],
        "lower_case": NotRequired[LowerCase],
        "upper_case": NotRequired[UpperCase],
        "min_rating": NotRequired[float],
        "with": NotRequired[With],
        "brief": bool,
        "game": NotRequired[SavedGame],
        "gcg": NotRequired[str],
        "turn": NotRequired[int],
        "offensive": bool,
        "wordlist": NotRequired[WordlistChoice],
        "ruleset": NotRequired[RulesetChoice],
        "limit": int,
        "offset": int,
        "with_total": bool,
        "at": NotRequired[At],
        "max_score": NotRequired[int],
        "unique": bool,
        "rank_by": RankBy,
        "notation": Notation,
        "bag": NotRequired[int],
    },
)


class SolveBatchRequest(TypedDict):
    requests: Sequence[SolveRequest]
    notation: Notation


AnalyzeRequest = TypedDict(
    "AnalyzeRequest",
    {
        "board": NotRequired[Board],
        "rack": NotRequired[RackOrNone],
        "cgp": NotRequired[str],
        "lower_case": NotRequired[LowerCase],
        "upper_case": NotRequired[UpperCase],
        "min_rating": NotRequired[float],
        "with": NotRequired[With],
        "brief": bool,
        "offensive": bool,
        "wordlist": NotRequired[WordlistChoice],
        "ruleset": NotRequired[RulesetChoice],
        "bag": NotRequired[int],
        "scores": NotRequired[Sequence[int]],
        "scoreless_turns": NotRequired[int],
        "turns_left": NotRequired[int],
        "opponent_rack": NotRequired[Rack],
        "effort": int,
        "plays": NotRequired[Sequence[Play]],
        "limit": int,
        "seed": NotRequired[Seed],
        "game": NotRequired[SavedGame],
        "gcg": NotRequired[str],
        "turn": NotRequired[int],
        "notation": Notation,
    },
)

CheckRequest = TypedDict(
    "CheckRequest",
    {
        "board": NotRequired[Board],
        "rack": NotRequired[RackOrNone],
        "cgp": NotRequired[str],
        "lower_case": NotRequired[LowerCase],
        "upper_case": NotRequired[UpperCase],
        "min_rating": NotRequired[float],
        "with": NotRequired[With],
        "game": NotRequired[SavedGame],
        "gcg": NotRequired[str],
        "turn": NotRequired[int],
        "offensive": bool,
        "wordlist": NotRequired[WordlistChoice],
        "ruleset": NotRequired[RulesetChoice],
        "play": Play,
        "bag": NotRequired[int],
        "rank_by": NotRequired[Literal["score", "equity"]],
        "scores": NotRequired[Sequence[int]],
        "scoreless_turns": NotRequired[int],
        "turns_left": NotRequired[int],
        "notation": Notation,
    },
)


class GameRequest(TypedDict):
    players: NotRequired[Sequence[str]]
    seed: NotRequired[Seed]
    challenge_rule: NotRequired[ChallengeRule]
    usual_challenge_rule: ChallengeRule
    game: NotRequired[SavedGame]
    gcg: NotRequired[str]
    offensive: bool
    wordlist: NotRequired[WordlistChoice]
    ruleset: NotRequired[RulesetChoice]
    play_from: NotRequired[int]
    action: NotRequired[Action]
    lower_case: NotRequired[LowerCase]
    upper_case: NotRequired[UpperCase]
    with_gcg: bool
    with_views: bool
    notation: Notation


class ReviewRequest(TypedDict):
    game: NotRequired[SavedGame]
    gcg: NotRequired[str]
    min_rating: NotRequired[float]
    offensive: bool
    wordlist: NotRequired[WordlistChoice]
    ruleset: NotRequired[RulesetChoice]
    effort: int
    seed: NotRequired[Seed]
    player: NotRequired[int]
    offset: int
    limit: NotRequired[int]
    notation: Notation


class BoardRequest(TypedDict):
    board: NotRequired[Board]
    rack: NotRequired[RackOrNone]
    cgp: NotRequired[str]
    lower_case: NotRequired[LowerCase]
    upper_case: NotRequired[UpperCase]
    min_rating: NotRequired[float]
    offensive: bool
    wordlist: NotRequired[WordlistChoice]
    ruleset: NotRequired[RulesetChoice]
    notation: Notation
    fallback: NotRequired[Fallback]


class ScreenshotRequest(TypedDict):
    image: bytes | str
    wordlist: NotRequired[WordlistChoice]
    ruleset: NotRequired[RulesetChoice]
    notation: Notation


class DrawRequest(TypedDict):
    seed: Seed
    racks: NotRequired[Sequence[Rack]]
    rack: NotRequired[RackOrNone]
    set_aside: NotRequired[Rack]
    board: NotRequired[Board]
    cgp: NotRequired[str]
    lower_case: NotRequired[LowerCase]
    upper_case: NotRequired[UpperCase]
    wordlist: NotRequired[WordlistChoice]
    ruleset: NotRequired[RulesetChoice]
    notation: Notation
    min_vowels: NotRequired[int]
    min_consonants: NotRequired[int]


class GridScanRequest(TypedDict):
    grid: NotRequired[Board]
    min: int
    readings: Sequence[Reading]
    longest: bool
    min_rating: NotRequired[float]
    offensive: bool
    wordlist: NotRequired[WordlistChoice]
    ruleset: NotRequired[RulesetChoice]


class GridBlocksRequest(TypedDict):
    seed: Seed
    count: int
    limit: NotRequired[int]
    offset: int
    wordlist: NotRequired[str]


class GridPlaceRequest(TypedDict):
    block: str
    col: int
    direction: BlockDirection
    row: NotRequired[int]
    gravity: bool
    next_block: NotRequired[str]
    grid: NotRequired[Board]
    min: int
    readings: Sequence[Reading]
    longest: bool
    min_rating: NotRequired[float]
    offensive: bool
    wordlist: NotRequired[WordlistChoice]
    ruleset: NotRequired[RulesetChoice]


class GridSolveRequest(TypedDict):
    block: str
    gravity: bool
    limit: int
    offset: int
    grid: NotRequired[Board]
    min: int
    readings: Sequence[Reading]
    longest: bool
    min_rating: NotRequired[float]
    offensive: bool
    wordlist: NotRequired[WordlistChoice]
    ruleset: NotRequired[RulesetChoice]


class WordlistsRequest(TypedDict):
    limit: int
    offset: int


class RulesetsRequest(TypedDict):
    limit: int
    offset: int


class RulesetRequest(TypedDict):
    name: str
