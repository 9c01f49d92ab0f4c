"""The library's requests and answers, for annotations. At run time each is a plain dict."""

# Generated from openapi.yaml by `make types`. Do not edit.

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict

Sort: TypeAlias = Literal[
    "length",
    "-length",
    "alpha",
    "-alpha",
    "score",
    "-score",
    "rating",
    "-rating",
    "combinations",
    "-combinations",
    "random",
]

Seed: TypeAlias = str | int
"""Any text or whole number."""


class InlineWordlist(TypedDict):
    base: NotRequired[str]
    """A served list to start from. The request costs only what the changes do."""
    words: NotRequired[Sequence[str]]
    """The list's words, or with `base` those to add. They have no rating, and take the
    offensive marks of their language.
    """
    remove: NotRequired[Sequence[str]]
    """Words to take out of `base`. One that it lacks does no harm, but one that the tiles
    cannot spell is refused.
    """


WordlistChoice: TypeAlias = str | InlineWordlist
"""A served list such as `american`, one with a few changes, or the words themselves. The
default is `modern`, unless the operator has set another.
"""


class Square(TypedDict):
    row: int
    col: int


class TileKind(TypedDict):
    letter: str
    count: int
    """0 is a letter that only a blank can play."""
    value: int


class Ending(TypedDict):
    """How a game ends. What it leaves out is inherited. Its limits are for two players, and
    with more or fewer a stall takes as many rounds.
    """

    scoreless_turns: NotRequired[int | None]
    """So many passes, exchanges and plays taken back in a row end the game. Null is no
    limit.
    """
    passes: NotRequired[int | None]
    """So many passes in a row end the game. Null is no limit."""
    leftovers: NotRequired[Literal["doubled", "transferred", "ignored"]]
    """`doubled`: who goes out gains twice the other's tiles. `transferred`, and `doubled`
    with over two players: who goes out gains the others' tiles, and they lose them. With
    both, if nobody goes out each loses their own. `ignored`: they never count.
    """
    last_turns: NotRequired[bool]
    """Whether, once the bag is empty, each player has just one more turn."""
    exchanges_are_scoreless: NotRequired[bool]
    """If false, an exchange starts the count of scoreless turns again."""
    withdrawals_are_passes: NotRequired[bool]
    """Whether a play that is taken back counts as a pass."""
    stalls_at_zero: NotRequired[bool]
    """If false, scoreless turns count only once somebody has scored."""


class Ruleset(TypedDict):
    """Each field replaces that of the ruleset extended, whole."""

    extends: NotRequired[str]
    description: NotRequired[str]
    language: NotRequired[str]
    layout: NotRequired[Sequence[str]]
    """`.` plain, `d` `t` `q` letter times 2, 3, 4, `D` `T` `Q` word times 2, 3, 4, `#`
    blocked. Another size needs `start`.
    """
    start: NotRequired[Square]
    rack_size: NotRequired[int]
    """A new one needs `bingo` too."""
    bingo: NotRequired[Mapping[str, int]]
    """The bonus for playing exactly so many tiles."""
    tiles: NotRequired[Sequence[TileKind]]
    blanks: NotRequired[int]
    vowels: NotRequired[Sequence[str]]
    exchange_min: NotRequired[int]
    """The fewest tiles in the bag that allow an exchange."""
    max_exchanges: NotRequired[int | None]
    """How often each player may exchange in a game. Null is no limit."""
    ending: NotRequired[Ending]


RulesetChoice: TypeAlias = str | Ruleset
"""A name (the default is the classic game in the list's language), or changes to a named
ruleset.
"""


class WordsRequest(TypedDict):
    letters: NotRequired[str | None]
    pattern: NotRequired[str | None]
    min: NotRequired[int | None]
    max: NotRequired[int | None]
    length: NotRequired[int | None]
    shape: NotRequired[str | None]
    on_board: NotRequired[bool | None]
    repeat: NotRequired[bool | None]
    include: NotRequired[str | None]
    exclude: NotRequired[str | None]
    guess: NotRequired[Sequence[str] | str | None]
    distinct: NotRequired[int | None]
    min_rating: NotRequired[float | None]
    max_rating: NotRequired[float | None]
    inflected: NotRequired[bool | None]
    sort: NotRequired[Sort | None]
    seed: NotRequired[Seed | None]
    with_: NotRequired[str | Sequence[str] | None]
    limit: NotRequired[int | None]
    offset: NotRequired[int | None]
    offensive: NotRequired[bool | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]


class WordRequest(TypedDict):
    min_rating: NotRequired[float | None]
    offensive: NotRequired[bool | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]


class AnagramsRequest(TypedDict):
    letters: str
    max_words: NotRequired[int | None]
    min: NotRequired[int | None]
    min_rating: NotRequired[float | None]
    max_rating: NotRequired[float | None]
    inflected: NotRequired[bool | None]
    limit: NotRequired[int | None]
    offset: NotRequired[int | None]
    offensive: NotRequired[bool | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]


With: TypeAlias = str | Sequence[str]
"""With `definition`, each word has its definition and base."""


class JudgeRequest(TypedDict):
    words: str | Sequence[str]
    with_: NotRequired[With | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]


class FeedbackRequest(TypedDict):
    guess: str
    answer: str
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]


class GuessesRequest(TypedDict):
    guess: NotRequired[Sequence[str] | str | None]
    length: NotRequired[int | None]
    answers: NotRequired[WordlistChoice | None]
    min_rating: NotRequired[float | None]
    max_rating: NotRequired[float | None]
    inflected: NotRequired[bool | None]
    hard: NotRequired[bool | None]
    limit: NotRequired[int | None]
    offset: NotRequired[int | None]
    offensive: NotRequired[bool | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]


class WheelRequest(TypedDict):
    seed: NotRequired[Seed | None]
    level: NotRequired[int | None]
    letters: NotRequired[str | None]
    length: NotRequired[int | None]
    min_rating: NotRequired[float | None]
    offensive: NotRequired[bool | None]
    with_: NotRequired[With | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]


class BeeRequest(TypedDict):
    seed: NotRequired[Seed | None]
    level: NotRequired[int | None]
    letters: NotRequired[str | None]
    centre: NotRequired[str | None]
    min_rating: NotRequired[float | None]
    offensive: NotRequired[bool | None]
    with_: NotRequired[With | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]


class LadderRequest(TypedDict):
    start: str
    end: str
    min_rating: NotRequired[float | None]
    offensive: NotRequired[bool | None]
    with_: NotRequired[With | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]


Board: TypeAlias = Sequence[str | Sequence[str | None]] | str
"""A list of rows, one string with line breaks, or a list of lists of cells. `.`, space,
`_` and `-` are empty squares. Lower case or `[?A]` is a blank, and `[CH]` is one
tile. A row may have spaces between its squares, or stop after its last tile.
"""

Direction: TypeAlias = Literal["across", "down"]


class RunAt(TypedDict):
    """Also list the `options` for the run through this cell."""

    row: int
    col: int
    direction: Direction


class FillRequest(TypedDict):
    grid: NotRequired[Board | None]
    size: NotRequired[int | None]
    theme: NotRequired[Sequence[str] | str | None]
    near: NotRequired[Board | None]
    min_rating: NotRequired[float | None]
    effort: NotRequired[int | None]
    seed: NotRequired[Seed | None]
    at: NotRequired[RunAt | None]
    limit: NotRequired[int | None]
    offset: NotRequired[int | None]
    clues: NotRequired[Mapping[str, str] | None]
    title: NotRequired[str | None]
    author: NotRequired[str | None]
    copyright: NotRequired[str | None]
    notes: NotRequired[str | None]
    with_ipuz: NotRequired[bool | None]
    with_puz: NotRequired[bool | None]
    offensive: NotRequired[bool | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]


class GridTraceRequest(TypedDict):
    grid: Board
    min: NotRequired[int | None]
    limit: NotRequired[int | None]
    offset: NotRequired[int | None]
    min_rating: NotRequired[float | None]
    with_: NotRequired[With | None]
    offensive: NotRequired[bool | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]


RackOrNone: TypeAlias = str | Sequence[str] | None
"""The mover's tiles. It overrides the rack in `cgp`. Null is no rack given."""

LowerCase: TypeAlias = Literal["blank", "tile"]
"""What lower case means on the board and in a play. Without it, a blank, unless all is
lower case and there are too many.
"""

UpperCase: TypeAlias = Literal["blank", "tile"]
"""With `blank`, upper case marks a blank on the board and in a play, and lower case is a
tile. Answers are written the usual way.
"""

ChallengeRule: TypeAlias = Literal["void", "single", "double", "five_point", "ten_point", "triple"]
"""Under `void`, the default, non-words are refused. Under the others they stand unless
challenged, and a wrong challenge costs nothing, the challenger's turn, or 5 or 10
points to the other player. Under `triple` whoever is wrong loses the game.
"""

TurnType: TypeAlias = Literal[
    "play",
    "exchange",
    "pass",
    "withdrawal",
    "challenge",
    "lost_turn",
    "resignation",
    "time_penalty",
    "leftovers",
    "timeout",
]


class SavedTurn(TypedDict):
    player: int
    """Whose turn or score it is, from 0."""
    type: TurnType
    rack: NotRequired[str]
    """Before the turn."""
    notation: NotRequired[str]
    score: int
    recorded: NotRequired[bool]
    """It is from an imported record, so its rack and score stand."""
    adjustment: NotRequired[int]
    """What a record's total had beyond the sum."""
    tiles: NotRequired[str]
    """The leftovers."""
    racks: NotRequired[Sequence[str]]
    note: NotRequired[str]
    pragmas: NotRequired[Sequence[str]]


class SavedGame(TypedDict):
    """A whole game, in a format that every later release opens. To undo, drop its last
    turns.
    """

    version: int
    players: Sequence[str]
    seed: str
    """It reads `(the record has no seed)` until an imported game is given one."""
    challenge_rule: ChallengeRule
    wordlist: WordlistChoice
    ruleset: RulesetChoice
    turns: Sequence[SavedTurn]
    imported: NotRequired[bool]
    """It began as a record from elsewhere."""
    nicknames: NotRequired[Sequence[str]]
    racks: NotRequired[Sequence[str]]
    pragmas: NotRequired[Sequence[str]]


class At(TypedDict):
    """Only plays whose main word covers this square."""

    row: int
    col: int
    direction: NotRequired[Direction]


RankBy: TypeAlias = Literal["score", "equity"]
"""Equity is the score plus the worth of the leave. Exchanges compete by it, unless `at`
is given.
"""

Notation: TypeAlias = Literal["english", "french"]
"""With `french`, rows are letters, so `H4` is across and `4H` down. Saved games and GCGs
do not change.
"""


class SolveRequest(TypedDict):
    board: NotRequired[Board | None]
    rack: NotRequired[RackOrNone | None]
    cgp: NotRequired[str | None]
    lower_case: NotRequired[LowerCase | None]
    upper_case: NotRequired[UpperCase | None]
    min_rating: NotRequired[float | None]
    with_: NotRequired[With | None]
    game: NotRequired[SavedGame | None]
    gcg: NotRequired[str | None]
    turn: NotRequired[int | None]
    offensive: NotRequired[bool | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]
    limit: NotRequired[int | None]
    offset: NotRequired[int | None]
    with_total: NotRequired[bool | None]
    at: NotRequired[At | None]
    max_score: NotRequired[int | None]
    unique: NotRequired[bool | None]
    rank_by: NotRequired[RankBy | None]
    notation: NotRequired[Notation | None]
    bag: NotRequired[int | None]


class SolveBatchRequest(TypedDict):
    requests: Sequence[SolveRequest]
    notation: NotRequired[Notation | None]


Rack: TypeAlias = str | Sequence[str]
"""Tiles in any case. `?`, `_`, `*` and `.` are blanks, and `[CH]` is one tile."""


class WordPlay(TypedDict):
    word: str
    """The whole word, with blanks in lower case."""
    row: int
    col: int
    direction: Direction


class Tile(TypedDict):
    row: int
    col: int
    letter: str
    blank: NotRequired[bool]
    """If it is left out, the letter's case decides."""


class TilesPlay(TypedDict):
    tiles: Sequence[Tile]


Play: TypeAlias = str | WordPlay | TilesPlay
"""`8D WORD` across or `D8 WORD` down, unless `notation` is `french`; `-QUV` to exchange;
`-` or `pass`; a word and where it starts; or the new tiles.
"""


class AnalyzeRequest(TypedDict):
    board: NotRequired[Board | None]
    rack: NotRequired[RackOrNone | None]
    cgp: NotRequired[str | None]
    lower_case: NotRequired[LowerCase | None]
    upper_case: NotRequired[UpperCase | None]
    min_rating: NotRequired[float | None]
    with_: NotRequired[With | None]
    offensive: NotRequired[bool | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]
    bag: NotRequired[int | None]
    scores: NotRequired[Sequence[int] | None]
    scoreless_turns: NotRequired[int | None]
    turns_left: NotRequired[int | None]
    opponent_rack: NotRequired[Rack | None]
    effort: NotRequired[int | None]
    plays: NotRequired[Sequence[Play] | None]
    limit: NotRequired[int | None]
    seed: NotRequired[Seed | None]
    game: NotRequired[SavedGame | None]
    gcg: NotRequired[str | None]
    turn: NotRequired[int | None]
    notation: NotRequired[Notation | None]


class CheckRequest(TypedDict):
    board: NotRequired[Board | None]
    rack: NotRequired[RackOrNone | None]
    cgp: NotRequired[str | None]
    lower_case: NotRequired[LowerCase | None]
    upper_case: NotRequired[UpperCase | None]
    min_rating: NotRequired[float | None]
    with_: NotRequired[With | None]
    game: NotRequired[SavedGame | None]
    gcg: NotRequired[str | None]
    turn: NotRequired[int | None]
    offensive: NotRequired[bool | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]
    play: Play
    bag: NotRequired[int | None]
    rank_by: NotRequired[Literal["score", "equity"] | None]
    scores: NotRequired[Sequence[int] | None]
    scoreless_turns: NotRequired[int | None]
    turns_left: NotRequired[int | None]
    notation: NotRequired[Notation | None]


class Action(TypedDict):
    """Just one of `play`, `challenge`, `resign`, `bot`, `timeout` and `penalty`."""

    play: NotRequired[Play]
    challenge: NotRequired[Literal[True]]
    """Challenge the last play."""
    resign: NotRequired[Literal[True]]
    bot: NotRequired[int]
    """The computer takes the turn, at this level."""
    timeout: NotRequired[Literal[True]]
    """The player on turn has run out of time, and is out as if resigned."""
    penalty: NotRequired[int]
    """Points to take off the score of `player`, as for overtime. It may follow the end."""
    player: NotRequired[int]
    """Who acts, by default the player on turn. Another may only resign."""
    turn: NotRequired[int]
    """How many `turns` the sender has seen. With any other number, nothing happens."""
    words: NotRequired[Sequence[str]]
    """With `challenge`: the words challenged, by default all that the play made."""
    min_rating: NotRequired[float]
    """With `bot`: it knows the words with this rating or more, in place of its level's."""


class GameRequest(TypedDict):
    players: NotRequired[Sequence[str] | None]
    seed: NotRequired[Seed | None]
    challenge_rule: NotRequired[ChallengeRule | None]
    game: NotRequired[SavedGame | None]
    gcg: NotRequired[str | None]
    offensive: NotRequired[bool | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]
    play_from: NotRequired[int | None]
    action: NotRequired[Action | None]
    lower_case: NotRequired[LowerCase | None]
    upper_case: NotRequired[UpperCase | None]
    with_gcg: NotRequired[bool | None]
    with_views: NotRequired[bool | None]
    notation: NotRequired[Notation | None]


class ReviewRequest(TypedDict):
    game: NotRequired[SavedGame | None]
    gcg: NotRequired[str | None]
    min_rating: NotRequired[float | None]
    offensive: NotRequired[bool | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]
    effort: NotRequired[int | None]
    seed: NotRequired[Seed | None]
    player: NotRequired[int | None]
    offset: NotRequired[int | None]
    limit: NotRequired[int | None]
    notation: NotRequired[Notation | None]


class Fallback(TypedDict):
    """The list and the game for a `cgp` that names none. With it, a list that is not served
    gives way to one in the CGP's language, and the CGP's size may choose the game.
    """

    wordlist: NotRequired[str]
    ruleset: NotRequired[str]


class BoardRequest(TypedDict):
    board: NotRequired[Board | None]
    rack: NotRequired[RackOrNone | None]
    cgp: NotRequired[str | None]
    lower_case: NotRequired[LowerCase | None]
    upper_case: NotRequired[UpperCase | None]
    min_rating: NotRequired[float | None]
    offensive: NotRequired[bool | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]
    notation: NotRequired[Notation | None]
    fallback: NotRequired[Fallback | None]


class ScreenshotRequest(TypedDict):
    image: bytes | str
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]
    notation: NotRequired[Notation | None]


class DrawRequest(TypedDict):
    seed: Seed
    racks: NotRequired[Sequence[Rack] | None]
    rack: NotRequired[RackOrNone | None]
    set_aside: NotRequired[Rack | None]
    board: NotRequired[Board | None]
    cgp: NotRequired[str | None]
    lower_case: NotRequired[LowerCase | None]
    upper_case: NotRequired[UpperCase | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]
    notation: NotRequired[Notation | None]
    min_vowels: NotRequired[int | None]
    min_consonants: NotRequired[int | None]


Reading: TypeAlias = Literal[
    "right", "left", "down", "up", "down_right", "up_left", "down_left", "up_right"
]


class GridScanRequest(TypedDict):
    grid: NotRequired[Board | None]
    min: NotRequired[int | None]
    readings: NotRequired[Sequence[Reading] | None]
    longest: NotRequired[bool | None]
    min_rating: NotRequired[float | None]
    offensive: NotRequired[bool | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]


class GridBlocksRequest(TypedDict):
    seed: Seed
    count: NotRequired[int | None]
    limit: NotRequired[int | None]
    offset: NotRequired[int | None]
    wordlist: NotRequired[str | None]


BlockDirection: TypeAlias = Literal["across", "down"]
"""The way that the block lies."""


class GridPlaceRequest(TypedDict):
    block: str
    col: int
    direction: NotRequired[BlockDirection | None]
    row: NotRequired[int | None]
    gravity: NotRequired[bool | None]
    next_block: NotRequired[str | None]
    grid: NotRequired[Board | None]
    min: NotRequired[int | None]
    readings: NotRequired[Sequence[Reading] | None]
    longest: NotRequired[bool | None]
    min_rating: NotRequired[float | None]
    offensive: NotRequired[bool | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]


class GridSolveRequest(TypedDict):
    block: str
    gravity: NotRequired[bool | None]
    limit: NotRequired[int | None]
    offset: NotRequired[int | None]
    grid: NotRequired[Board | None]
    min: NotRequired[int | None]
    readings: NotRequired[Sequence[Reading] | None]
    longest: NotRequired[bool | None]
    min_rating: NotRequired[float | None]
    offensive: NotRequired[bool | None]
    wordlist: NotRequired[WordlistChoice | None]
    ruleset: NotRequired[RulesetChoice | None]


class WordlistsRequest(TypedDict):
    limit: NotRequired[int | None]
    offset: NotRequired[int | None]


class RulesetsRequest(TypedDict):
    limit: NotRequired[int | None]
    offset: NotRequired[int | None]


WarningCode: TypeAlias = Literal[
    "lower_case_as_tiles",
    "lower_case_as_blanks",
    "too_many_copies",
    "disconnected",
    "unknown_operation",
    "separate_tiles",
    "pattern_trimmed",
    "exchange_not_allowed",
    "cgp_racks_ignored",
    "borrowed_leaves",
    "unreadable_operation",
    "borrowed_chances",
    "opponent_rack_unused",
    "opponent_rack_filled",
    "turns_left_assumed",
    "not_words",
    "lower_case_by_rack",
    "incomplete_cgp",
    "misscored",
    "wrong_total",
    "racks_dealt",
    "not_a_regex",
    "no_offensive_marks",
    "wrong_rack",
    "leftovers_added",
    "short_rack",
    "other_language",
    "phony_on_board",
    "short_row",
    "one_row",
    "lone_q",
    "digits_in_pattern",
    "by_tiles",
    "too_many_answers",
    "other_wordlist",
    "many_words",
]
"""A code is kept for good, and a later release may add more."""


class Notice(TypedDict):
    code: WarningCode
    detail: str


class Answer(TypedDict):
    wordlist: str
    """`custom` for one that came with the request."""
    ruleset: str
    """`custom` for one that came with the request."""
    warnings: list[Notice]


class Word(TypedDict):
    word: str
    offensive: NotRequired[bool]
    length: int
    score: int
    """The face value, with blanks at 0 and used only where needed."""
    blanks: NotRequired[list[str]]
    """The letters that blanks stand for, if any."""
    rating: NotRequired[float]
    definition: NotRequired[str]
    base: NotRequired[str]
    front_hooks: NotRequired[list[str]]
    """With `with=hooks`."""
    back_hooks: NotRequired[list[str]]
    """With `with=hooks`."""
    alphagram: NotRequired[str]
    """With `with=alphagram`, the tiles in order, written as a rack."""
    combinations: NotRequired[int]
    """With `with=combinations`, how many draws of as many tiles from a full bag spell it,
    blanks included. It is exact up to 2^53.
    """
    bee: NotRequired[int]
    """With `with=bee`, its score in a spelling bee: 1 for four letters, or else its length,
    and 7 more for a pangram.
    """
    pangram: NotRequired[bool]
    """With `with=bee`, whether it has every one of `letters`."""


class WordsAnswer(Answer):
    total: int
    """All the matches, whatever the limit."""
    words: list[Word]


class BriefAnswer(Answer):
    brief: Literal[True]


class BriefWordsAnswer(BriefAnswer):
    total: int
    words: list[str]


class WordAnswer(Answer):
    word: str
    offensive: NotRequired[bool]
    valid: bool
    length: int
    score: int
    anagrams: list[str]
    """The other words with the same tiles."""
    front_hooks: list[str]
    """The letters that make a word in front of it."""
    back_hooks: list[str]
    definition: NotRequired[str]
    base: NotRequired[str]
    """The word that this is an inflection of."""
    rating: NotRequired[float]


class AnagramsAnswer(Answer):
    anagrams: list[list[str]]
    """Each set of words once. Fewest words first, then by longest word, then alphabetical."""
    complete: bool
    """False if the limit or the work budget cut the list, or if the letters make over
    300,000 words, of which only the longest are then tried.
    """


class JudgedWord(TypedDict):
    word: str
    definition: NotRequired[str]
    base: NotRequired[str]
    offensive: NotRequired[bool]
    valid: bool


class JudgeAnswer(Answer):
    valid: bool
    """Whether every word is."""
    words: list[JudgedWord]
    """In the order given."""


class FeedbackAnswer(Answer):
    guess: str
    feedback: str
    """For each letter `g` (right place), `y` (elsewhere) or `.` (no more of it)."""
    valid: bool
    """Whether the guess is in the list."""


class WeighedGuess(TypedDict):
    word: str
    offensive: NotRequired[bool]
    bits: float
    """The information that its feedback gives, with all answers equally likely."""
    worst: int
    """The most answers that it can leave."""
    possible: bool
    """Whether it may be the answer itself."""


class GuessesAnswer(Answer):
    remaining: int
    """How many answers fit the feedback."""
    guesses: list[WeighedGuess]
    """By `bits`. A tie goes to a possible answer, and then is alphabetical. With no answer
    left it is empty.
    """


class WheelWord(TypedDict):
    word: str
    definition: NotRequired[str]
    base: NotRequired[str]
    offensive: NotRequired[bool]
    row: int
    col: int
    direction: Direction


class WheelAnswer(Answer):
    letters: str
    """Shuffled, and written as a rack."""
    grid: list[str]
    """The solved crossword's rows, at most 12 by 12."""
    words: list[WheelWord]
    """Every run in the grid, in reading order. There are at least four, and one uses every
    letter.
    """
    bonus: list[str]
    """The letters' other words of 3 or more, whatever their rating."""


class BeeWord(TypedDict):
    word: str
    definition: NotRequired[str]
    base: NotRequired[str]
    bee: int
    """Its points: 1 for four letters, or else its length, and 7 more for a pangram."""
    pangram: bool
    """Whether it has all seven letters."""


class BeeAnswer(Answer):
    letters: str
    """All seven, written as a rack. They are in alphabetical order, unless that spells a
    pangram or something rude.
    """
    centre: str
    """Written as a rack."""
    total: int
    """The points of all the `words`."""
    words: list[BeeWord]
    """The 20 to 70 answers that most players would know: the pangrams, and then the rest,
    longest first.
    """
    bonus: list[str]
    """The other valid words, whatever their rating, shortest first."""


class RatedWord(TypedDict):
    word: str
    definition: NotRequired[str]
    base: NotRequired[str]
    offensive: NotRequired[bool]
    rating: NotRequired[float]


class LadderAnswer(Answer):
    words: list[RatedWord]
    """From `start` to `end`."""


class NumberedRun(TypedDict):
    number: int
    """As it is printed in the run's first cell."""
    row: int
    col: int
    direction: Direction


class CrosswordWord(NumberedRun, RatedWord):
    clue: NotRequired[str]
    """A definition that does not give the word away, if it has one."""


class StuckRun(NumberedRun):
    detail: str
    """One sentence that says what is wrong."""


class FillOption(RatedWord):
    changes: NotRequired[int]
    """Only with `near`: how many other words of this fill changed, in the nearest fill that
    was found with this word.
    """


class Ipuz(TypedDict):
    """The puzzle in version 2 of the ipuz format. Saved as JSON, it is an `.ipuz` file."""

    version: str
    kind: list[str]
    title: NotRequired[str]
    author: NotRequired[str]
    copyright: NotRequired[str]
    notes: NotRequired[str]
    dimensions: dict[str, int]
    puzzle: list[list[str | int | None]]
    solution: list[list[str | None]]
    clues: dict[str, list[list[int | str]]]


class FillAnswer(Answer):
    filled: bool
    proven: bool
    """Whether it is certain that there is no fill. If neither this nor `filled` is true,
    more effort may find one.
    """
    grid: list[str]
    """The fill, or else the grid that has none."""
    words: list[CrosswordWord]
    """By number, with across before down. It is empty with no fill."""
    stuck: NotRequired[list[StuckRun]]
    """Only with no fill: the runs most to blame."""
    options: NotRequired[list[FillOption]]
    """Only with `at`: words with which the whole grid was filled, the best rated first. With
    `near`, those that change least come first.
    """
    complete: NotRequired[bool]
    """Only with `at`. False if the limit or the effort cut the `options`."""
    ipuz: NotRequired[Ipuz]
    puz: NotRequired[str]
    """The bytes of a `.puz` file, in base64."""


class TracedWord(TypedDict):
    word: str
    definition: NotRequired[str]
    base: NotRequired[str]
    offensive: NotRequired[bool]
    cells: list[Square]
    """One path that spells it."""
    score: int


class GridTraceAnswer(Answer):
    total: int
    """All the words, whatever the limit."""
    score: int
    """Of them all."""
    words: list[TracedWord]


class MoveBase(TypedDict):
    """What every kind of move has."""

    notation: str
    score: int
    leave: str | None
    """The rack after the move, sorted. Null if no rack was given."""
    offensive: NotRequired[bool]
    equity: NotRequired[float]
    """Only when ranking by it."""
    rank: NotRequired[int]
    """Only from `/check` with `rank_by`: 1 more than how many moves are strictly better."""


class ScoredWord(TypedDict):
    word: str
    definition: NotRequired[str]
    base: NotRequired[str]
    offensive: NotRequired[bool]
    score: int


class PlayMove(MoveBase):
    """Tiles put on the board."""

    type: Literal["play"]
    word: str
    definition: NotRequired[str]
    base: NotRequired[str]
    row: int
    """Where the main word starts."""
    col: int
    direction: Direction
    bingo: bool
    """Whether the score includes a bingo bonus."""
    tiles: list[Tile]
    """The new tiles, in reading order."""
    words: list[ScoredWord]
    """The main word, then each cross-word."""


class ExchangeMove(MoveBase):
    """Tiles traded for others from the bag."""

    type: Literal["exchange"]
    exchanged: str
    """The tiles put back."""


Move: TypeAlias = PlayMove | ExchangeMove
"""`type` says which kind it is."""


class After(TypedDict):
    """A position, such as the one once a move is made, fit to be sent back."""

    board: list[str]
    rack: str | None
    wordlist: WordlistChoice
    ruleset: RulesetChoice
    lower_case: NotRequired[LowerCase]


class SolveAnswer(Answer):
    total: NotRequired[int]
    moves: list[Move]
    after: After | None
    """After the first listed move."""


class BriefSolveAnswer(BriefAnswer):
    total: NotRequired[int]
    moves: list[MoveBase]


ErrorCode: TypeAlias = Literal[
    "invalid_json",
    "invalid_request",
    "unauthorized",
    "not_found",
    "method_not_allowed",
    "request_timeout",
    "length_required",
    "too_large",
    "url_too_long",
    "headers_too_large",
    "unsupported_encoding",
    "over_budget",
    "answer_too_large",
    "unknown_wordlist",
    "unknown_ruleset",
    "invalid_ruleset",
    "needs_ruleset",
    "invalid_wordlist",
    "wordlist_mismatch",
    "unknown_letter",
    "not_one_tile",
    "unpaired_bracket",
    "wrong_length",
    "wrong_size",
    "blocked_square",
    "too_many_blanks",
    "rack_too_long",
    "no_rack",
    "off_board",
    "invalid_cgp",
    "unsupported_operation",
    "invalid_play",
    "invalid_image",
    "no_board",
    "invalid_pattern",
    "invalid_guess",
    "min_above_max",
    "no_ratings",
    "no_bases",
    "no_wheel",
    "no_bee",
    "no_run",
    "theme_does_not_fit",
    "no_leave_values",
    "not_unseen",
    "game_over",
    "illegal_play",
    "invalid_game",
    "invalid_gcg",
    "too_few_tiles",
    "not_two_players",
    "off_grid",
    "occupied",
    "internal_error",
    "overloaded",
    "unavailable",
    "invalid_file",
    "invalid_setting",
]
"""A code is kept for good, and a later release may add more. Only start-up, the command
and the library give `invalid_file` and `invalid_setting`.
"""


class Problem(TypedDict):
    """RFC 9457."""

    status: int
    title: str
    detail: str
    """What is wrong, where, and what would be right."""
    code: ErrorCode
    field: NotRequired[str]
    """The field at fault, if one is."""


class BatchAnswer(TypedDict):
    results: list[SolveAnswer | Problem | BriefSolveAnswer]
    warnings: list[Notice]


class Prospects(TypedDict):
    """What an analysis says of a move."""

    win: float
    """The chance of winning, with a draw as half."""
    win_error: NotRequired[float]
    """The standard error of `win`, where that is an estimate. It covers all that was not
    proven.
    """
    spread: float
    """The mover's expected lead at the end, today's lead included."""
    line: NotRequired[list[str]]
    """In an endgame, the best play found for both, starting with this move."""


class WeighedPlay(PlayMove, Prospects):
    pass


class WeighedExchange(ExchangeMove, Prospects):
    pass


class PassMove(MoveBase):
    """A turn on which nothing is played or exchanged."""

    type: Literal["pass"]


class WeighedPass(PassMove, Prospects):
    pass


WeighedMove: TypeAlias = WeighedPlay | WeighedExchange | WeighedPass
"""`type` says which kind it is."""


class LikelyLeave(TypedDict):
    leave: str
    chance: float


class Opponent(TypedDict):
    """What the opponent is likely to have kept, going by their last turn."""

    kept: dict[str, float]
    """Each unseen tile's chance of being among those that they kept, with `?` for a blank."""
    leaves: list[LikelyLeave]
    """The likeliest, up to ten."""


class AnalyzeAnswer(Answer):
    method: Literal["simulation", "pre_endgame", "endgame"]
    proven: bool
    """Whether every `spread` is exact, and no play left out is better. Only an endgame can
    be.
    """
    moves: list[WeighedMove]
    """By `win` and then `spread`. A tiny, uncertain edge in `win` may yield to a clear one
    in `spread`, which is worth at most 0.02 of `win`. A pass is listed only if it is
    best.
    """
    plays: NotRequired[list[WeighedMove]]
    """Those of the request, in order. One that proves good enough is in `moves` too."""
    after: After
    """After the first listed move."""
    opponent: NotRequired[Opponent]
    """Only from a game in which the opponent's last turn was a play or an exchange."""


class BriefWeighedMove(MoveBase, Prospects):
    pass


class BriefAnalyzeAnswer(BriefAnswer):
    method: Literal["simulation", "pre_endgame", "endgame"]
    proven: bool
    moves: list[BriefWeighedMove]
    plays: NotRequired[list[BriefWeighedMove]]
    opponent: NotRequired[Opponent]


Turn: TypeAlias = PlayMove | ExchangeMove | PassMove
"""A move or a pass. `type` says which kind it is."""


class GameEnding(TypedDict):
    reason: Literal["went_out", "stalled", "last_turns", "resigned", "timeout", "challenge"]
    adjustments: list[int]
    """For each player, the points that the turns' scores lack to make `scores`."""
    leftovers: list[str]
    """Each player's leftover tiles, if they were counted."""


class Endgame(TypedDict):
    """How a game with an empty bag stands once a move is made."""

    scores: list[int]
    """The mover's and the opponent's. With `ending`, the leftover tiles are counted."""
    opponent_rack: str
    scoreless_turns: int
    """To send with the opponent's turn."""
    turns_left: NotRequired[int]
    """Likewise, under `last_turns`."""
    ending: NotRequired[GameEnding]
    """Only if the move ends the game."""


class LegalVerdict(Answer):
    legal: Literal[True]
    move: Turn
    rank: NotRequired[int]
    """The move's."""
    equity: NotRequired[float]
    """The move's."""
    after: After
    endgame: NotRequired[Endgame]


ReasonCode: TypeAlias = Literal[
    "off_board",
    "occupied",
    "blocked",
    "not_in_line",
    "gap",
    "no_tiles",
    "too_short",
    "misses_start",
    "not_connected",
    "not_on_rack",
    "invalid_words",
    "exchange_not_allowed",
    "game_over",
    "no_challenge",
    "not_your_turn",
    "stale_turn",
]
"""Why a move is illegal. A code is kept for good, and a later release may add more."""


class Reason(TypedDict):
    code: ReasonCode
    detail: str


class IllegalVerdict(Answer):
    legal: Literal[False]
    reason: Reason
    invalid_words: NotRequired[list[str]]
    """Only if they are the reason."""
    move: NotRequired[PlayMove]
    """Only with `invalid_words`."""
    after: NotRequired[After]
    """Only with `invalid_words`."""
    rank: NotRequired[int]
    """The move's."""
    equity: NotRequired[float]
    """The move's."""


CheckAnswer: TypeAlias = LegalVerdict | IllegalVerdict
"""`legal` says which verdict it is."""


class LastTurn(TypedDict):
    """The game's last turn. If this request made it, a move has all its fields from `/check`
    too.
    """

    player: int
    type: TurnType
    score: int
    rack: NotRequired[str]
    notation: NotRequired[str]
    leave: NotRequired[str]
    exchanged: NotRequired[str]
    word: NotRequired[str]
    row: NotRequired[int]
    col: NotRequired[int]
    direction: NotRequired[Direction]
    bingo: NotRequired[bool]
    tiles: NotRequired[list[Tile]]
    words: NotRequired[list[ScoredWord]]
    offensive: NotRequired[bool]
    invalid_words: NotRequired[list[str]]
    """Those that a challenge found."""


class SeenTurn(TypedDict):
    player: int
    type: TurnType
    score: int
    notation: NotRequired[str]
    """Of a move. Another player's exchange gives only how many tiles, as `-3`."""
    rack: NotRequired[str]
    """Only the viewer's own."""


class View(TypedDict):
    """The game as one player or an onlooker may see it. It is safe to forward whole. While a
    challenge could undo an ending that tells of hidden tiles, `over` is false, `winners`
    is empty, `ending` is null and `scores` lack the leftovers. The next player
    challenges, or passes to accept.
    """

    board: list[str]
    scores: list[int]
    bag: int
    to_move: int
    over: bool
    winners: list[int]
    out: list[int]
    ending: GameEnding | None
    turn: int
    """How many turns there have been, to send back as `action.turn`."""
    rack: str | None
    """The viewer's own, or null for onlookers."""
    rack_sizes: list[int]
    unseen: dict[str, int]
    """Tiles on neither the board nor the viewer's rack, with `?` for blanks."""
    history: list[SeenTurn]


class GameAnswer(Answer):
    legal: bool
    """False if the action was illegal."""
    reason: NotRequired[Reason]
    invalid_words: NotRequired[list[str]]
    """Only if they are the reason."""
    game: SavedGame
    board: list[str]
    racks: list[str]
    """Of an imported game that has not been played on, the tiles that are known."""
    scores: list[int]
    """Final once the game is over."""
    bag: int
    to_move: int
    over: bool
    winners: list[int]
    out: list[int]
    """The players who have resigned, run out of time, or lost a challenge under `triple`."""
    can_challenge: bool
    """Whether the player on turn may challenge the last play."""
    can_exchange: bool
    """Whether the player on turn may exchange."""
    undo_to: list[int | None]
    """By player, the `play_from` that undoes their last move or challenge. Null if they have
    made none, beyond an imported record's.
    """
    cgp: str
    """The position, with the mover's rack and score first."""
    last: LastTurn | None
    ending: NotRequired[GameEnding]
    """Only once the game is over."""
    views: NotRequired[list[View]]
    """Only with `with_views`. One for each player, and a last one for onlookers."""
    gcg: NotRequired[str]
    """Only with `with_gcg`."""


class ReviewedMove(TypedDict):
    notation: str
    score: int
    leave: str
    equity: float
    bingo: bool
    offensive: NotRequired[bool]
    win: NotRequired[float]
    """Only with `effort`."""
    spread: NotRequired[float]
    """Only with `effort`."""


class ReviewReason(TypedDict):
    code: Literal[
        "phony",
        "missed_bingo",
        "missed_challenge",
        "poor_leave",
        "opens_board",
        "endgame",
        "lower_score",
    ]
    detail: str
    """One sentence, with its figures."""


class ReviewedTurn(TypedDict):
    turn: int
    """Its place in the game's `turns`."""
    player: int
    cgp: str
    """The position before it, with the mover's rack and no other."""
    rack: str
    partial_rack: bool
    """The record lacks some tiles, so the turn is weighed by equity on the rest, and has no
    verdict.
    """
    played: ReviewedMove
    """A play that was taken back has its own `notation`, and the other fields of a pass."""
    best: ReviewedMove
    alternatives: list[ReviewedMove]
    """Up to three moves, the best first."""
    rank: int
    """By equity. With `effort` it is 1 just when the analysis found nothing better."""
    loss: float
    """In points of equity, or with `effort` of spread. Never below 0."""
    win_loss: NotRequired[float]
    """With `effort`: the chance of winning given up."""
    verdict: Literal["best", "good", "inaccuracy", "mistake", "blunder", None]
    """By `win_loss` if there is one, and otherwise by `loss`. A play that was challenged off
    is an inaccuracy at best. Null where the rack is not fully known.
    """
    reasons: list[ReviewReason]
    withdrawn: NotRequired[bool]
    """The play was then challenged off."""


class ReviewedPlayer(TypedDict):
    """Its sums leave out the turns that have no verdict."""

    name: str
    turns: int
    """How many of the answer's `turns` are theirs."""
    unjudged: int
    """Those of them with no verdict, and their moves in the whole game that have no rack."""
    verdicts: dict[str, int]
    """How many turns had each."""
    loss: float
    win_loss: NotRequired[float]
    """Only with `effort`."""
    missed_bingos: int
    """Turns on which the best move was a bingo and the played one was not."""
    worst: list[int]
    """The `turn` of up to three inaccuracies or worse, the worst first."""


class ReviewAnswer(Answer):
    total: int
    """How many `turns` there would be with no `offset` or `limit`."""
    turns: list[ReviewedTurn]
    players: list[ReviewedPlayer]


class BoardWord(TypedDict):
    word: str
    offensive: NotRequired[bool]
    row: int
    col: int
    direction: Direction
    valid: bool


class Anchor(TypedDict):
    """An empty square where a play can attach, and the letters that leave a word in the
    other direction.
    """

    row: int
    col: int
    across: list[str]
    down: list[str]


class BoardAnswer(Answer):
    board: list[str]
    rack: str | None
    words: list[BoardWord]
    anchors: list[Anchor]
    unseen: dict[str, int]
    """Tiles on neither the board nor the rack, with `?` for blanks."""
    cgp: str
    position: NotRequired[After]
    """Only with `fallback`."""
    scores: NotRequired[list[int]]
    """Only with `fallback`: the CGP's, the mover's first."""
    scoreless_turns: NotRequired[int]
    """Only with `fallback`: the CGP's."""


class Doubt(TypedDict):
    """A square, or else a place on the rack, that a person should check."""

    row: NotRequired[int]
    col: NotRequired[int]
    rack: NotRequired[int]
    """The place on the rack, from 0."""
    letters: list[str]
    """The tiles that it may be, if any can be told. The first is the one that was read."""
    detail: str


class ScreenshotAnswer(Answer):
    position: After
    """Blanks on the board are in lower case, and the rack is in the picture's order. If the
    premium squares are not the game's own, `ruleset` has `extends` and `layout`.
    """
    doubts: list[Doubt]


class DrawAnswer(Answer):
    racks: list[str]
    bag: int
    """How many tiles are left in it."""
    over: NotRequired[bool]
    """With `min_vowels` or `min_consonants`: whether no rack can have them. If so, nothing
    was drawn.
    """
    redrawn: NotRequired[bool]
    """With those too: whether a rack fell short, and went back."""


class GridWord(TypedDict):
    word: str
    offensive: NotRequired[bool]
    reading: Reading
    cells: list[Square]
    """From the first letter, as the grid stood when it cleared."""
    score: int
    chain: NotRequired[int]
    """How many clearings came before it, if any did."""


class GridWords(TypedDict):
    words: list[GridWord]
    score: int


class GridScanAnswer(Answer, GridWords):
    pass


class GridBlocksAnswer(Answer):
    blocks: list[str]


class GridPlaceAnswer(Answer, GridWords):
    row: int
    """Where the block's first letter landed."""
    grid: list[str]
    game_over: bool
    """Whether `next_block`, or else one letter, no longer fits. After a drop it must fit
    from the top, and after a `row` anywhere.
    """
    entry: int | None
    """The column where `next_block`, or else one letter, comes in across at the middle of
    the top. Null if it cannot, which puts a player out in a room.
    """


class DropPlacement(TypedDict):
    """Fields for `/grid/place`."""

    col: int
    direction: Direction


class Drop(GridWords):
    placement: DropPlacement
    """Fields for `/grid/place`."""
    row: int
    """Where the block's first letter would land."""


class GridSolveAnswer(Answer):
    moves: list[Drop]


class LinesByReasonExamples(TypedDict):
    line: int
    text: str


class LinesByReason(TypedDict):
    reason: str
    count: int
    examples: list[LinesByReasonExamples]


class Report(TypedDict):
    """How the list's file was read."""

    shape: Literal["words", "definitions", "rated", "table"]
    encoding: str
    kept: int
    folded: int
    """Kept words that lost an accent or had a letter spelled out."""
    skipped: int
    folded_by_reason: list[LinesByReason]
    skipped_by_reason: list[LinesByReason]
    notes: list[str]


class WordlistSummary(TypedDict):
    name: str
    description: str
    language: str
    ruleset: str
    """The default for this list, or `custom` if it has only an alphabet."""
    rulesets: list[str]
    """The served rulesets that it can be played under."""
    words: int
    checksum: str
    """SHA-256 of the words in lower case, sorted, one a line."""
    has_definitions: bool
    has_bases: bool
    """Whether it says which words are inflections."""
    has_ratings: bool
    has_offensive_marks: bool
    """Whether its offensive words are marked, by its own file or by its language."""
    familiar: float | None
    """The rating from which most people know a word, if the list says."""
    credits: list[str]
    """Its sources and their licences. Show them in an app that uses the list."""
    report: Report


class WordlistsAnswer(TypedDict):
    default: str
    """The list for a request that names none."""
    wordlists: list[WordlistSummary]
    warnings: list[Notice]


class RulesetSummary(TypedDict):
    name: str
    description: str
    language: str
    rows: int
    cols: int
    rack_size: int
    tile_count: int


class RulesetsAnswer(TypedDict):
    rulesets: list[RulesetSummary]
    warnings: list[Notice]
