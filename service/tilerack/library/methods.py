"""A method of `Tilerack` for each route."""

# Generated from openapi.yaml by `make types`. Do not edit.

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, Unpack, cast, overload

if TYPE_CHECKING:  # Building the types would slow every import of tilerack.
    from tilerack import types


class Methods(ABC):
    @abstractmethod
    def _ask(self, operation: str, fields: Mapping[str, object]) -> object: ...

    @overload
    def words(
        self, *, brief: Literal[False] | None = None, **fields: Unpack[types.WordsRequest]
    ) -> types.WordsAnswer: ...
    @overload
    def words(
        self, *, brief: Literal[True], **fields: Unpack[types.WordsRequest]
    ) -> types.BriefWordsAnswer: ...
    @overload
    def words(
        self, *, brief: bool, **fields: Unpack[types.WordsRequest]
    ) -> types.WordsAnswer | types.BriefWordsAnswer: ...
    def words(
        self, *, brief: bool | None = None, **fields: Unpack[types.WordsRequest]
    ) -> types.WordsAnswer | types.BriefWordsAnswer:
        """Find the words that meet some conditions, as `POST /words` does.

        Needs at least one condition. Conditions combine with "and".

        Args:
            letters: Up to 63 tiles, in any order and case, each usable as often as it is given.
                `?` is a blank.
            pattern: A letter is itself, `*` is any run, `@` is a vowel, and `[abc]`, `[a-f]` and
                `[^abc]` are sets. Any other non-letter is one letter. With `letters`, the
                pattern's own letters are drawn from `letters` too, unless they are `on_board`.
            min: The shortest length. The default is 3, or 2 with a `pattern`, `shape` or `guess`,
                and never more than `max` or the `letters`.
            max: The longest length.
            length: The exact length, in place of `min` and `max`.
            shape: Letters repeat just as these do, as in a codeword. `ABCCA` and `7,12,4,4,7`
                both find SELLS.
            on_board: Whether the pattern's own letters are on the board already, so that
                `letters` need not have them. The rest of a word, at least one tile, comes from
                `letters`. Needs `letters` and `pattern`. The default is False.
            repeat: Whether `letters` may be reused freely. A blank still covers one tile. The
                default is False.
            include: Letters that must appear, as often as given.
            exclude: Letters that must not appear.
            guess: Feedback such as `speed:..y.y`, where `g` is the right place, `y` elsewhere,
                and `.` or `b` no more of this letter.
            distinct: Exactly so many different letters.
            min_rating: Only words that are rated so high. In the bundled lists 65 keeps to
                familiar ones.
            max_rating: Only words that are rated no higher.
            inflected: With `false`, plurals and other inflections are left out. The default is
                True.
            sort: Lowest first, or with `-` highest first. The default is `-length` with
                `letters`, or else `length`. Ties are alphabetical, and words with no rating come
                last. `combinations` counts the draws from a full bag that spell the word.
                `random` needs `seed`. One of 'length', '-length', 'alpha', '-alpha', 'score',
                '-score', 'rating', '-rating', 'combinations', '-combinations', 'random'.
            seed: Any text or whole number.
            with_: Any of `definition`, `hooks`, `alphagram`, `combinations` and `bee`, with
                commas between.
            brief: List the words alone. The default is False.
            limit: The most to list. The default is 1000.
            offset: How many to pass over. The default is 0.
            offensive: With `false`, no search finds an offensive word, or a move that makes one.
                They are still valid. The default is True.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.

        Returns:
            One page of the matches.
        """
        return cast(
            "types.WordsAnswer | types.BriefWordsAnswer",
            self._ask("postWords", {**fields, "brief": brief}),
        )

    def word(self, word: str, **fields: Unpack[types.WordRequest]) -> types.WordAnswer:
        """Look up one word, as `POST /words/{word}` does.

        A word that is not in the list is no error, and has `valid` false.

        Args:
            word (required): The word in any case.
            min_rating: Only words that are rated so high. In the bundled lists 65 keeps to
                familiar ones.
            offensive: With `false`, no search finds an offensive word, or a move that makes one.
                They are still valid. The default is True.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.

        Returns:
            What is known of the word.
        """
        return cast("types.WordAnswer", self._ask("postWord", {"word": word, **fields}))

    def anagrams(self, **fields: Unpack[types.AnagramsRequest]) -> types.AnagramsAnswer:
        """Find the words and phrases that use every letter, as `POST /anagrams` does.

        Args:
            letters (required): Up to 63 tiles. Spaces do not count, and `?` is a blank.
            max_words: The most words in a phrase. The default is 1.
            min: The shortest word allowed. The default is 2.
            min_rating: Only words that are rated so high. In the bundled lists 65 keeps to
                familiar ones.
            max_rating: Only words that are rated no higher.
            inflected: With `false`, plurals and other inflections are left out. The default is
                True.
            limit: The most to list. The default is 1000.
            offset: How many to pass over. The default is 0.
            offensive: With `false`, no search finds an offensive word, or a move that makes one.
                They are still valid. The default is True.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.

        Returns:
            One page of the anagrams.
        """
        return cast("types.AnagramsAnswer", self._ask("postAnagrams", fields))

    def judge(self, **fields: Unpack[types.JudgeRequest]) -> types.JudgeAnswer:
        """Rule on several words at once, as `POST /judge` does.

        Text that the tiles cannot spell is no error, and is not valid.

        Args:
            words (required): Up to 100, with commas between.
            with_: With `definition`, each word has its definition and base.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.

        Returns:
            The verdict on them all, and on each.
        """
        return cast("types.JudgeAnswer", self._ask("postJudge", fields))

    def feedback(self, **fields: Unpack[types.FeedbackRequest]) -> types.FeedbackAnswer:
        """Mark a guess at a hidden word, as `POST /feedback` does.

        Letters in the right place are marked first, and then the others from the left.

        Args:
            guess (required): The word that was guessed.
            answer (required): The hidden word, of the same length. It need not be in the list.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.

        Returns:
            The marks, and whether the guess is a word.
        """
        return cast("types.FeedbackAnswer", self._ask("postFeedback", fields))

    def guesses(self, **fields: Unpack[types.GuessesRequest]) -> types.GuessesAnswer:
        """Find the most telling next guess, as `POST /guesses` does.

        Every allowed guess is weighed against every answer that is left, which the work
        budget must allow. A possible answer may be guessed even if `wordlist` lacks it.

        Args:
            guess: The feedback so far, as in `/words`.
            length: Of the hidden word. The default is that of the guesses, or else 5.
            answers: The list that the hidden word is from. The default is `wordlist`.
            min_rating: Only answers that are rated so high.
            max_rating: Only answers that are rated so low.
            inflected: With `false`, no answer is an inflection. The default is True.
            hard: Whether a guess must use the letters found so far, with the placed ones in
                place. The default is False.
            limit: The most to list. The default is 10.
            offset: How many to pass over. The default is 0.
            offensive: With `false`, no search finds an offensive word, or a move that makes one.
                They are still valid. The default is True.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.

        Returns:
            The guesses, best first.
        """
        return cast("types.GuessesAnswer", self._ask("postGuesses", fields))

    def wheel(self, **fields: Unpack[types.WheelRequest]) -> types.WheelAnswer:
        """Make a level of a letter-wheel crossword, as `POST /wheel` does.

        Needs `seed`, `level` or `letters`. Within a release, the same request always gives
        the same level.

        Args:
            seed: Any text or whole number.
            level: The level's number, from 0. For one seed, no set of letters comes twice until
                all have.
            letters: The wheel's 4 to 9 letters. Without them, they are chosen.
            length: How many letters to choose. The default is 6.
            min_rating: The grid has only words that are rated so high. The default is the list's
                `familiar`, which is 65 for a bundled or added list.
            offensive: Whether a bot, a puzzle or a review may choose offensive words. A person's
                play is judged as ever. The default is False.
            with_: With `definition`, each word has its definition and base.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.

        Returns:
            The level.
        """
        return cast("types.WheelAnswer", self._ask("postWheel", fields))

    def bee(self, **fields: Unpack[types.BeeRequest]) -> types.BeeAnswer:
        """Make a spelling bee, as `POST /bee` does.

        Needs `seed`, `level` or `letters`. Within a release, the same request always gives
        the same bee.

        Args:
            seed: Any text or whole number.
            level: The bee's number, from 0. For one seed, none comes twice in 1,000 levels, if
                the list has so many, and with a bundled list no set of letters does. Bees with an
                S or many inflections only make up that number.
            letters: The bee's seven letters, or a word that has them. Without them, they are
                chosen.
            centre: The one of `letters` that every word must have. Without it, it is chosen.
            min_rating: Words that are rated lower are only bonus words. The default is 50 for a
                bundled or added list.
            offensive: Whether a bot, a puzzle or a review may choose offensive words. A person's
                play is judged as ever. The default is False.
            with_: With `definition`, each word has its definition and base.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.

        Returns:
            The bee.
        """
        return cast("types.BeeAnswer", self._ask("postBee", fields))

    def ladder(self, **fields: Unpack[types.LadderRequest]) -> types.LadderAnswer:
        """Find a shortest word ladder, as `POST /ladder` does.

        Each step changes one letter. Of the shortest ladders it gives the one whose rarest
        word is the most familiar, and then the one that is best rated in all. The two ends
        are exempt from `min_rating` and `offensive`.

        Args:
            start (required): The first word.
            end (required): The last word, of the same length.
            min_rating: Only words that are rated so high. In the bundled lists 65 keeps to
                familiar ones.
            offensive: Whether a bot, a puzzle or a review may choose offensive words. A person's
                play is judged as ever. The default is False.
            with_: With `definition`, each word has its definition and base.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.

        Returns:
            The ladder, which is empty if there is none.
        """
        return cast("types.LadderAnswer", self._ask("postLadder", fields))

    def fill(self, **fields: Unpack[types.FillRequest]) -> types.FillAnswer:
        """Fill a crossword, or make one, as `POST /fill` does.

        Give `grid` or `size`. Every run of two or more cells becomes a word, and no word
        comes twice. Forms of one word, such as EAT and EATS, come together only if nothing
        else will do. The search goes on until every word is familiar, or the effort is spent.

        Args:
            grid: Rows, up to 32 by 32. `#` is a block, `.` is empty, and a letter stays. A run
                that is given whole need not be in the list.
            size: Make the blocks too, as newspapers do, with half-turn symmetry, all cells
                connected, every run 3 or longer, and at most a fifth of the cells blocks. A 15 by
                15 grid has at most 78 words, and four or more of 8 letters or longer.
            theme: Words or phrases that must be in the grid, as a list or with commas between.
                They need not be in the word list.
            near: An earlier fill of the same size, of which as few words as possible change, or a
                few more to avoid rare ones. With no `grid`, its blocks stay.
            min_rating: Only words that are rated so high.
            effort: The most work to do, in units of about 1 ms of CPU. The work budget must allow
                it. The default is 200.
            seed: Another seed gives another fill.
            at: Also list the `options` for the run through this cell.
            limit: The most `options` to list. The default is 1000.
            offset: How many to pass over. The default is 0.
            clues: Your own clues as plain text, by word. Those for words that are not in the fill
                are ignored.
            title: For the puzzle's file.
            author: For the puzzle's file.
            copyright: For the puzzle's file.
            notes: For the puzzle's file.
            with_ipuz: Also give a filled puzzle as ipuz. The default is False.
            with_puz: Also give a filled puzzle as Across Lite's .puz. The default is False.
            offensive: Whether a bot, a puzzle or a review may choose offensive words. A person's
                play is judged as ever. The default is False.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.

        Returns:
            The fill. Finding none is an answer, not an error.
        """
        return cast("types.FillAnswer", self._ask("fill", fields))

    def grid_trace(self, **fields: Unpack[types.GridTraceRequest]) -> types.GridTraceAnswer:
        """Find the words that can be traced through touching cells, as `POST /grid/trace` does.

        A path may go diagonally, and uses no cell twice. A word of up to 4 letters scores 1,
        one of 5 scores 2, of 6 scores 3, of 7 scores 5, and any longer 11.

        Args:
            grid (required): Written like a board, in any case, up to 32 by 32. A cell may hold
                several letters, as `[QU]`.
            min: The shortest word that counts. The default is 3.
            limit: The most to list. The default is 1000.
            offset: How many to pass over. The default is 0.
            min_rating: No search finds a word that is rated lower, or a move that makes one. In
                the bundled lists 65 keeps to familiar words.
            with_: With `definition`, each word has its definition and base.
            offensive: With `false`, no search finds an offensive word, or a move that makes one.
                They are still valid. The default is True.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.

        Returns:
            The words, longest first and then alphabetical.
        """
        return cast("types.GridTraceAnswer", self._ask("gridTrace", fields))

    @overload
    def solve(
        self, *, brief: Literal[False] | None = None, **fields: Unpack[types.SolveRequest]
    ) -> types.SolveAnswer: ...
    @overload
    def solve(
        self, *, brief: Literal[True], **fields: Unpack[types.SolveRequest]
    ) -> types.BriefSolveAnswer: ...
    @overload
    def solve(
        self, *, brief: bool, **fields: Unpack[types.SolveRequest]
    ) -> types.SolveAnswer | types.BriefSolveAnswer: ...
    def solve(
        self, *, brief: bool | None = None, **fields: Unpack[types.SolveRequest]
    ) -> types.SolveAnswer | types.BriefSolveAnswer:
        """Find the best moves, as `POST /solve` does.

        A move is a set of placed tiles. One tile that makes words both ways is one move,
        called across. On an empty board that mirrors about its diagonal, only plays across
        are listed, unless `at` is given.

        Ties go to across before down, then the earlier line (row or column), the earlier
        start in it, the shorter word, and the new tiles in alphabetical order, a real tile
        before a blank. Exchanges come after plays: the fewest tiles first, then alphabetical.

        Args:
            board: A list of rows, one string with line breaks, or a list of lists of cells. `.`,
                space, `_` and `-` are empty squares. Lower case or `[?A]` is a blank, and `[CH]`
                is one tile. A row may have spaces between its squares, or stop after its last
                tile.
            rack: The mover's tiles. It overrides the rack in `cgp`. Null is no rack given.
            cgp: A Crossword Game Position, in place of `board` and `rack`.
            lower_case: What lower case means on the board and in a play. Without it, a blank,
                unless all is lower case and there are too many. One of 'blank', 'tile'.
            upper_case: With `blank`, upper case marks a blank on the board and in a play, and
                lower case is a tile. Answers are written the usual way. One of 'blank', 'tile'.
            min_rating: No search finds a word that is rated lower, or a move that makes one. In
                the bundled lists 65 keeps to familiar words.
            with_: With `definition`, each word has its definition and base.
            brief: Give only each move's `notation`, `score`, `leave`, `offensive` and what it was
                ranked by, and no `after`. The default is False.
            game: In place of a position.
            gcg: A game record. `wordlist` and `ruleset` override its pragmas.
            turn: Take the game as it stood before this entry of its `turns`. By default, as it
                stands.
            offensive: With `false`, no search finds an offensive word, or a move that makes one.
                They are still valid. The default is True.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.
            limit: The most to list. The default is 10.
            offset: How many to pass over. The default is 0.
            with_total: Also count all the moves that match. It is slower. The default is False.
            at: Only plays whose main word covers this square.
            max_score: Only plays that score no more.
            unique: List and count only the best move for each main word, with or without blanks.
                Exchanges all stay. The default is False.
            rank_by: Equity is the score plus the worth of the leave. Exchanges compete by it,
                unless `at` is given. One of 'score', 'equity'. The default is 'score'.
            notation: With `french`, rows are letters, so `H4` is across and `4H` down. Saved
                games and GCGs do not change. One of 'english', 'french'. The default is
                'english'.
            bag: The number of tiles in the bag. By default it is worked out for two players.

        Returns:
            The moves, best first. With no legal move the list is empty.
        """
        return cast(
            "types.SolveAnswer | types.BriefSolveAnswer",
            self._ask("solve", {**fields, "brief": brief}),
        )

    def solve_batch(self, **fields: Unpack[types.SolveBatchRequest]) -> types.BatchAnswer:
        """Solve up to 100 positions at once, as `POST /solve/batch` does.

        A request that fails gets a problem in its place. All share one work budget.

        Args:
            requests (required): Each is as for `/solve`.
            notation: For the requests that name none. One of 'english', 'french'. The default is
                'english'.

        Returns:
            The results, in the order of the requests.
        """
        return cast("types.BatchAnswer", self._ask("solveBatch", fields))

    @overload
    def analyze(
        self, *, brief: Literal[False] | None = None, **fields: Unpack[types.AnalyzeRequest]
    ) -> types.AnalyzeAnswer: ...
    @overload
    def analyze(
        self, *, brief: Literal[True], **fields: Unpack[types.AnalyzeRequest]
    ) -> types.BriefAnalyzeAnswer: ...
    @overload
    def analyze(
        self, *, brief: bool, **fields: Unpack[types.AnalyzeRequest]
    ) -> types.AnalyzeAnswer | types.BriefAnalyzeAnswer: ...
    def analyze(
        self, *, brief: bool | None = None, **fields: Unpack[types.AnalyzeRequest]
    ) -> types.AnalyzeAnswer | types.BriefAnalyzeAnswer:
        """Find the move most likely to win, as `POST /analyze` does.

        For two players. With an empty bag the endgame is solved. With up to 7 tiles in it,
        moves are weighed over the possible draws. Before that they are simulated, with the
        opponent's rack drawn from the unseen tiles. Given a game, it infers what the opponent
        kept.

        Within a release, the same request always gives the same answer. Listing more moves
        takes effort from the best one, so here a smaller `limit` may not give the head of a
        larger one's list.

        Args:
            board: A list of rows, one string with line breaks, or a list of lists of cells. `.`,
                space, `_` and `-` are empty squares. Lower case or `[?A]` is a blank, and `[CH]`
                is one tile. A row may have spaces between its squares, or stop after its last
                tile.
            rack: The mover's tiles. It overrides the rack in `cgp`. Null is no rack given.
            cgp: A Crossword Game Position, in place of `board` and `rack`.
            lower_case: What lower case means on the board and in a play. Without it, a blank,
                unless all is lower case and there are too many. One of 'blank', 'tile'.
            upper_case: With `blank`, upper case marks a blank on the board and in a play, and
                lower case is a tile. Answers are written the usual way. One of 'blank', 'tile'.
            min_rating: No search finds a word that is rated lower, or a move that makes one. In
                the bundled lists 65 keeps to familiar words.
            with_: With `definition`, each word has its definition and base.
            brief: Give only each move's `notation`, `score`, `leave`, `offensive` and what it was
                ranked by, and no `after`. The default is False.
            offensive: With `false`, no search finds an offensive word, or a move that makes one.
                They are still valid. The default is True.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.
            bag: The number of tiles in the bag. By default it is worked out for two players.
            scores: The mover's and the opponent's. By default the CGP's, or else level.
            scoreless_turns: How many there have been in a row. By default the CGP's, or else 0.
            turns_left: Under `last_turns` with an empty bag: 1 if this is the game's last turn.
            opponent_rack: Tiles known to be on it.
            effort: The most work to do, in units of about 1 ms of CPU. The work budget must allow
                it. The default is 200.
            plays: Moves to be weighed as well.
            limit: The most to list. With 1, an endgame need only prove its best move. The default
                is 5.
            seed: Any text or whole number.
            game: In place of a position. Only what the mover could know is used.
            gcg: A game record. `wordlist` and `ruleset` override its pragmas.
            turn: Take the game as it stood before this entry of its `turns`. By default, as it
                stands.
            notation: With `french`, rows are letters, so `H4` is across and `4H` down. Saved
                games and GCGs do not change. One of 'english', 'french'. The default is
                'english'.

        Returns:
            The moves, best first. There is always one, if only a pass.
        """
        return cast(
            "types.AnalyzeAnswer | types.BriefAnalyzeAnswer",
            self._ask("analyze", {**fields, "brief": brief}),
        )

    def check(self, **fields: Unpack[types.CheckRequest]) -> types.CheckAnswer:
        """Judge and score one move, as `POST /check` does.

        Every form of play is reduced to its new tiles. The service works out the words
        formed, adjoining tiles included, whatever word or direction was named.

        Args:
            board: A list of rows, one string with line breaks, or a list of lists of cells. `.`,
                space, `_` and `-` are empty squares. Lower case or `[?A]` is a blank, and `[CH]`
                is one tile. A row may have spaces between its squares, or stop after its last
                tile.
            rack: The mover's tiles. It overrides the rack in `cgp`. Null is no rack given.
            cgp: A Crossword Game Position, in place of `board` and `rack`.
            lower_case: What lower case means on the board and in a play. Without it, a blank,
                unless all is lower case and there are too many. One of 'blank', 'tile'.
            upper_case: With `blank`, upper case marks a blank on the board and in a play, and
                lower case is a tile. Answers are written the usual way. One of 'blank', 'tile'.
            min_rating: No search finds a word that is rated lower, or a move that makes one. In
                the bundled lists 65 keeps to familiar words.
            with_: With `definition`, each word has its definition and base.
            game: In place of a position.
            gcg: A game record. `wordlist` and `ruleset` override its pragmas.
            turn: Take the game as it stood before this entry of its `turns`. By default, as it
                stands.
            offensive: With `false`, no search finds an offensive word, or a move that makes one.
                They are still valid. The default is True.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.
            play (required): `8D WORD` across or `D8 WORD` down, unless `notation` is `french`;
                `-QUV` to exchange; `-` or `pass`; a word and where it starts; or the new tiles.
            bag: The number of tiles in the bag. By default it is worked out for two players.
            rank_by: Also rank the move among all that the rack has. One of 'score', 'equity'.
            scores: The mover's and the opponent's. With them and an empty bag, a legal move's
                answer has `endgame`.
            scoreless_turns: With `scores`: as for `/analyze`.
            turns_left: With `scores`: as for `/analyze`.
            notation: With `french`, rows are letters, so `H4` is across and `4H` down. Saved
                games and GCGs do not change. One of 'english', 'french'. The default is
                'english'.

        Returns:
            The verdict. An illegal play is an answer, not an error.
        """
        return cast("types.CheckAnswer", self._ask("check", fields))

    def game(self, **fields: Unpack[types.GameRequest]) -> types.GameAnswer:
        """Start a game, or take a turn in one, as `POST /game` does.

        Give one of `players`, `game` and `gcg`, and at most one `action`. The service keeps
        nothing: store the answer's `game`, and send it back with the next action. It holds
        the seed and every rack, so keep it on your server, away from the players.

        Args:
            players: Their names start a new game. It needs `seed`.
            seed: Decides every draw, so keep it secret. A new game needs one, and so does playing
                on in a record that has none.
            challenge_rule: Under `void`, the default, non-words are refused. Under the others
                they stand unless challenged, and a wrong challenge costs nothing, the
                challenger's turn, or 5 or 10 points to the other player. Under `triple` whoever
                is wrong loses the game. One of 'void', 'single', 'double', 'five_point',
                'ten_point', 'triple'.
            game: A whole game, in a format that every later release opens. To undo, drop its last
                turns.
            gcg: A game record. `wordlist` and `ruleset` override its pragmas.
            offensive: Whether a bot, a puzzle or a review may choose offensive words. A person's
                play is judged as ever. The default is False.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.
            play_from: Goes back to before the turn of this number, ahead of any `action`. An
                imported game gets whole racks: the tiles that its record tells, and others at
                random.
            action: Just one of `play`, `challenge`, `resign`, `bot`, `timeout` and `penalty`.
            lower_case: What lower case means on the board and in a play. Without it, a blank,
                unless all is lower case and there are too many. One of 'blank', 'tile'.
            upper_case: With `blank`, upper case marks a blank on the board and in a play, and
                lower case is a tile. Answers are written the usual way. One of 'blank', 'tile'.
            with_gcg: Also give the game as GCG. The default is False.
            with_views: Also give the game as each player may see it. The default is False.
            notation: With `french`, rows are letters, so `H4` is across and `4H` down. Saved
                games and GCGs do not change. One of 'english', 'french'. The default is
                'english'.

        Returns:
            The game after the action. An illegal action is an answer, and changes nothing.
        """
        return cast("types.GameAnswer", self._ask("game", fields))

    def review(self, **fields: Unpack[types.ReviewRequest]) -> types.ReviewAnswer:
        """Say what each turn of a game cost, and why, as `POST /review` does.

        Give one of `game` and `gcg`. The turns that are reviewed share one work budget.

        Args:
            game: A whole game, in a format that every later release opens. To undo, drop its last
                turns.
            gcg: A game record. `wordlist` and `ruleset` override its pragmas.
            min_rating: No search finds a word that is rated lower, or a move that makes one. In
                the bundled lists 65 keeps to familiar words.
            offensive: Whether a bot, a puzzle or a review may choose offensive words. A person's
                play is judged as ever. The default is False.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.
            effort: For each turn, as in `/analyze`. With 0, turns are judged by equity alone. The
                default is 0.
            seed: Any text or whole number.
            player: Review only this player's turns.
            offset: How many to pass over. The default is 0.
            limit: How many turns to review. By default all.
            notation: With `french`, rows are letters, so `H4` is across and `4H` down. Saved
                games and GCGs do not change. One of 'english', 'french'. The default is
                'english'.

        Returns:
            One entry for each move whose rack is known.
        """
        return cast("types.ReviewAnswer", self._ask("review", fields))

    def board(self, **fields: Unpack[types.BoardRequest]) -> types.BoardAnswer:
        """Describe a position, as `POST /board` does.

        Over HTTP, `Accept` may ask for a drawing instead.

        Args:
            board: A list of rows, one string with line breaks, or a list of lists of cells. `.`,
                space, `_` and `-` are empty squares. Lower case or `[?A]` is a blank, and `[CH]`
                is one tile. A row may have spaces between its squares, or stop after its last
                tile.
            rack: The mover's tiles. It overrides the rack in `cgp`. Null is no rack given.
            cgp: A Crossword Game Position, in place of `board` and `rack`.
            lower_case: What lower case means on the board and in a play. Without it, a blank,
                unless all is lower case and there are too many. One of 'blank', 'tile'.
            upper_case: With `blank`, upper case marks a blank on the board and in a play, and
                lower case is a tile. Answers are written the usual way. One of 'blank', 'tile'.
            min_rating: No search finds a word that is rated lower, or a move that makes one. In
                the bundled lists 65 keeps to familiar words.
            offensive: With `false`, no search finds an offensive word, or a move that makes one.
                They are still valid. The default is True.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.
            notation: With `french`, rows are letters, so `H4` is across and `4H` down. Saved
                games and GCGs do not change. One of 'english', 'french'. The default is
                'english'.
            fallback: The list and the game for a `cgp` that names none. With it, a list that is
                not served gives way to one in the CGP's language, and the CGP's size may choose
                the game.

        Returns:
            The position's words, anchors and unseen tiles, and the position itself as rows and as
                a CGP.
        """
        return cast("types.BoardAnswer", self._ask("board", fields))

    def screenshot(self, **fields: Unpack[types.ScreenshotRequest]) -> types.ScreenshotAnswer:
        """Read the position from a picture of a game, as `POST /screenshot` does.

        The picture is a PNG, JPEG or WebP of at most 12 MiB and 25 million pixels, and shows
        the whole board. It is never stored or logged. Over HTTP, the body may be the picture
        itself, whatever its `Content-Type`, with the other fields in the query.

        Args:
            image (required): The picture, in base64 or as a `data:` URL. The library also takes
                its bytes.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: The game in the picture. By default, the served one in the list's language
                that fits it.
            notation: With `french`, rows are letters, so `H4` is across and `4H` down. Saved
                games and GCGs do not change. One of 'english', 'french'. The default is
                'english'.

        Returns:
            The position, ready for `/solve`, `/analyze` or `/check`, and what a person should
                check in it.
        """
        return cast("types.ScreenshotAnswer", self._ask("screenshot", fields))

    def draw(self, **fields: Unpack[types.DrawRequest]) -> types.DrawAnswer:
        """Fill racks from the bag, as `POST /draw` does.

        The seed is mixed with the position, so one seed serves a whole game. The same request
        gives the same tiles in every release.

        Args:
            seed (required): Any text or whole number.
            racks: What each player holds. They override any in `cgp`.
            rack: The one rack to fill, in place of `racks`, so that an `after` can be sent here.
            set_aside: Tiles being exchanged. They are not drawn now, and count as in the bag
                afterwards.
            board: A list of rows, one string with line breaks, or a list of lists of cells. `.`,
                space, `_` and `-` are empty squares. Lower case or `[?A]` is a blank, and `[CH]`
                is one tile. A row may have spaces between its squares, or stop after its last
                tile.
            cgp: A Crossword Game Position, in place of `board` and `rack`.
            lower_case: What lower case means on the board and in a play. Without it, a blank,
                unless all is lower case and there are too many. One of 'blank', 'tile'.
            upper_case: With `blank`, upper case marks a blank on the board and in a play, and
                lower case is a tile. Answers are written the usual way. One of 'blank', 'tile'.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.
            notation: With `french`, rows are letters, so `H4` is across and `4H` down. Saved
                games and GCGs do not change. One of 'english', 'french'. The default is
                'english'.
            min_vowels: For duplicate play: a rack with fewer goes back whole, and is drawn again.
                A blank or a Y counts as a vowel or as a consonant.
            min_consonants: The same, for consonants.

        Returns:
            The racks, filled in turn for as long as the bag lasts.
        """
        return cast("types.DrawAnswer", self._ask("draw", fields))

    def grid_scan(self, **fields: Unpack[types.GridScanRequest]) -> types.GridScanAnswer:
        """Find the words in a grid, as `POST /grid/scan` does.

        Every occurrence of a word counts, also inside a longer run. A palindrome counts once,
        and an empty cell breaks a run. A letter scores 100 in a word of 2 or 3, 150 in one of
        4 or 5, and 200 from 6.

        Args:
            grid: Written like a board, in any case, up to 32 by 32. The default is 20 empty rows
                of 10.
            min: The shortest word that counts. 3 makes a better game on a large list. The default
                is 2.
            readings: The ways in which a word may run. The default is ['right', 'left', 'down',
                'up'].
            longest: Whether to drop a word that lies inside a longer one. TAR and RAT on the same
                cells still both count. The default is False.
            min_rating: No search finds a word that is rated lower, or a move that makes one. In
                the bundled lists 65 keeps to familiar words.
            offensive: With `false`, no search finds an offensive word, or a move that makes one.
                They are still valid. The default is True.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.

        Returns:
            The words and their total score.
        """
        return cast("types.GridScanAnswer", self._ask("gridScan", fields))

    def grid_blocks(self, **fields: Unpack[types.GridBlocksRequest]) -> types.GridBlocksAnswer:
        """Deal the blocks for a seed, as `GET /grid/blocks` does.

        70% of blocks have one letter and 30% two, weighted by the list's own letter and
        letter-pair frequencies. The same seed and words give the same sequence in every
        release.

        Args:
            seed (required): Any text, such as a room code.
            count: How many blocks to deal. The default is 10.
            limit: The same as `count`, by its name on the other routes.
            offset: The place of the first in the sequence. Any costs the same. The default is 0.
            wordlist: A served list, such as `american`. The default is `modern`, unless the
                operator has set another.

        Returns:
            The blocks, from `offset` on.
        """
        return cast("types.GridBlocksAnswer", self._ask("gridBlocks", fields))

    def grid_place(self, **fields: Unpack[types.GridPlaceRequest]) -> types.GridPlaceAnswer:
        """Place or drop a block, and clear the words, as `POST /grid/place` does.

        A placement that does not fit is a 422 that says why.

        Args:
            block (required): Letters, from the left or the top. `[CH]` is one tile.
            col (required): The column of the first letter, from 0.
            direction: The way that the block lies. One of 'across', 'down'. The default is
                'across'.
            row: Where to put the first letter. Without it, the block falls.
            gravity: Whether letters then fall, and new words clear in turn. The default is False.
            next_block: The block that must still fit for the game to go on.
            grid: Written like a board, in any case, up to 32 by 32. The default is 20 empty rows
                of 10.
            min: The shortest word that counts. 3 makes a better game on a large list. The default
                is 2.
            readings: The ways in which a word may run. The default is ['right', 'left', 'down',
                'up'].
            longest: Whether to drop a word that lies inside a longer one. TAR and RAT on the same
                cells still both count. The default is False.
            min_rating: No search finds a word that is rated lower, or a move that makes one. In
                the bundled lists 65 keeps to familiar words.
            offensive: With `false`, no search finds an offensive word, or a move that makes one.
                They are still valid. The default is True.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.

        Returns:
            What was cleared, and the grid that is left.
        """
        return cast("types.GridPlaceAnswer", self._ask("gridPlace", fields))

    def grid_solve(self, **fields: Unpack[types.GridSolveRequest]) -> types.GridSolveAnswer:
        """Rank every drop of a block, as `POST /grid/solve` does.

        Ties go to the drop that lands deepest, then the leftmost, then across before down. A
        block of one letter is listed across only.

        Args:
            block (required): Letters, from the left or the top. `[CH]` is one tile.
            gravity: Whether letters then fall, and new words clear in turn. The default is False.
            limit: The most to list. The default is 1000.
            offset: How many to pass over. The default is 0.
            grid: Written like a board, in any case, up to 32 by 32. The default is 20 empty rows
                of 10.
            min: The shortest word that counts. 3 makes a better game on a large list. The default
                is 2.
            readings: The ways in which a word may run. The default is ['right', 'left', 'down',
                'up'].
            longest: Whether to drop a word that lies inside a longer one. TAR and RAT on the same
                cells still both count. The default is False.
            min_rating: No search finds a word that is rated lower, or a move that makes one. In
                the bundled lists 65 keeps to familiar words.
            offensive: With `false`, no search finds an offensive word, or a move that makes one.
                They are still valid. The default is True.
            wordlist: A served list such as `american`, one with a few changes, or the words
                themselves. The default is `modern`, unless the operator has set another.
            ruleset: A name (the default is the classic game in the list's language), or changes
                to a named ruleset.

        Returns:
            The drops, best first. If none fits, the list is empty.
        """
        return cast("types.GridSolveAnswer", self._ask("gridSolve", fields))

    def wordlists(self, **fields: Unpack[types.WordlistsRequest]) -> types.WordlistsAnswer:
        """List the word lists, as `GET /wordlists` does.

        Args:
            limit: The most to list. The default is 1000.
            offset: How many to pass over. The default is 0.

        Returns:
            The lists, by name.
        """
        return cast("types.WordlistsAnswer", self._ask("wordlists", fields))

    def rulesets(self, **fields: Unpack[types.RulesetsRequest]) -> types.RulesetsAnswer:
        """List the rulesets, as `GET /rulesets` does.

        Game names are their owners' trademarks, and are used only to describe.

        Args:
            limit: The most to list. The default is 1000.
            offset: How many to pass over. The default is 0.

        Returns:
            The rulesets, by name.
        """
        return cast("types.RulesetsAnswer", self._ask("rulesets", fields))

    def ruleset(self, name: str) -> types.Ruleset:
        """Get one ruleset, as `GET /rulesets/{name}` does.

        Args:
            name (required): A served ruleset.

        Returns:
            Every field of the ruleset, fit to send in a request or save as a file.
        """
        return cast("types.Ruleset", self._ask("ruleset", {"name": name}))
