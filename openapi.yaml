openapi: 3.1.0
info:
  title: tilerack
  version: 2.0.0
  summary: Word search, best moves and letter grids for word games.
  description: |
    An answer depends only on the request and on the files that the server has loaded.

    Rows and columns count from 0 at the top left. Words come back in upper case, and lengths count
    tiles, not characters. A body is read as JSON whatever its `Content-Type`, unless it is a picture
    for `/screenshot`. An unknown field, parameter or name is an error, never a fallback. Ties are
    broken by fixed rules, so a smaller `limit` always gives the head of a larger one's list.

    An answer of 16 KiB or more is compressed for a client that accepts `gzip`.

    A later release may add fields to an answer, and codes to `ErrorCode`, `WarningCode` and
    `ReasonCode`. A client should let both pass.
  license: {name: MIT, identifier: MIT}
security: [{}, {apiKey: []}]
tags:
  - {name: words, description: Find words by letters and pattern.}
  - {name: puzzles, description: Make and solve word puzzles.}
  - {name: boards, description: Play crossword games.}
  - {name: grids, description: Play falling-block word games.}
  - {name: service, description: What is served and how it is doing.}

paths:
  /words:
    get:
      operationId: words
      x-tool: {fields: [letters, pattern, on_board, min, max, repeat, include, exclude, guess, shape, sort, with, min_rating, limit, brief, wordlist], defaults: {limit: 50, brief: true}}
      tags: [words]
      summary: Find the words that meet some conditions
      description: Needs at least one condition. Conditions combine with "and".
      parameters:
        - name: letters
          in: query
          description: Up to 63 tiles, in any order and case, each usable as often as it is given. `?` is a blank.
          example: eeexys
          schema: {$ref: "#/components/schemas/Letters"}
        - name: pattern
          in: query
          description: |
            A letter is itself, `*` is any run, `@` is a vowel, and `[abc]`, `[a-f]` and `[^abc]` are
            sets. Any other non-letter is one letter. With `letters`, the pattern's own letters are
            drawn from `letters` too, unless they are `on_board`.
          schema: {$ref: "#/components/schemas/Letters"}
        - name: on_board
          in: query
          description: |
            Whether the pattern's own letters are on the board already, so that `letters` need not have
            them. The rest of a word, at least one tile, comes from `letters`. Needs `letters` and `pattern`.
          schema: {$ref: "#/components/schemas/OnBoard"}
        - name: min
          in: query
          description: The shortest length. The default is 3, or 2 with a `pattern`, `shape` or `guess`, and never more than `max` or the `letters`.
          example: 3
          schema: {$ref: "#/components/schemas/Length"}
        - name: max
          in: query
          description: The longest length.
          schema: {$ref: "#/components/schemas/Length"}
        - name: length
          in: query
          description: The exact length, in place of `min` and `max`.
          schema: {$ref: "#/components/schemas/Length"}
        - name: shape
          in: query
          description: Letters repeat just as these do, as in a codeword. `ABCCA` and `7,12,4,4,7` both find SELLS.
          schema: {$ref: "#/components/schemas/Letters"}
        - name: repeat
          in: query
          description: Whether `letters` may be reused freely. A blank still covers one tile.
          schema: {$ref: "#/components/schemas/Repeat"}
        - name: include
          in: query
          description: Letters that must appear, as often as given.
          schema: {$ref: "#/components/schemas/Letters"}
        - name: exclude
          in: query
          description: Letters that must not appear.
          schema: {$ref: "#/components/schemas/Letters"}
        - name: guess
          in: query
          description: Feedback such as `speed:..y.y`, where `g` is the right place, `y` elsewhere, and `.` or `b` no more of this letter.
          schema: {$ref: "#/components/schemas/Guesses"}
        - name: distinct
          in: query
          description: Exactly so many different letters.
          schema: {$ref: "#/components/schemas/Length"}
        - $ref: "#/components/parameters/min_rating"
        - $ref: "#/components/parameters/max_rating"
        - $ref: "#/components/parameters/inflected"
        - name: sort
          in: query
          description: |
            Lowest first, or with `-` highest first. The default is `-length` with `letters`, or else
            `length`. Ties are alphabetical, and words with no rating come last. `combinations` counts
            the draws from a full bag that spell the word. `random` needs `seed`.
          schema: {$ref: "#/components/schemas/Sort"}
        - name: seed
          in: query
          description: Fixes the order of `sort=random`.
          schema: {$ref: "#/components/schemas/SeedText"}
        - name: with
          in: query
          description: Any of `definition`, `hooks`, `alphagram`, `combinations` and `bee`, with commas between.
          schema: {$ref: "#/components/schemas/Extras"}
        - {name: brief, in: query, description: List the words alone., schema: {$ref: "#/components/schemas/Brief"}}
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/offensive"
        - $ref: "#/components/parameters/wordlist"
        - $ref: "#/components/parameters/ruleset"
      responses:
        "200": {$ref: "#/components/responses/Words"}
        "304": {$ref: "#/components/responses/NotModified"}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}
    post:
      operationId: postWords
      tags: [words]
      summary: Find words, with a list or ruleset of your own
      description: The fields are the parameters of `GET /words`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/WordsRequest"}
            example: {pattern: "?a?", wordlist: {words: [cat, cot, bad, cart]}}
      responses:
        "200": {$ref: "#/components/responses/Words"}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /words/{word}:
    get:
      operationId: word
      x-tool: {fields: [word, wordlist]}
      tags: [words]
      summary: Look up one word
      description: A word that is not in the list is no error, and has `valid` false.
      parameters:
        - {name: word, in: path, required: true, description: The word in any case., example: care, schema: {type: string, minLength: 1, maxLength: 640}}
        - $ref: "#/components/parameters/min_rating"
        - $ref: "#/components/parameters/offensive"
        - $ref: "#/components/parameters/wordlist"
        - $ref: "#/components/parameters/ruleset"
      responses:
        "200":
          description: What is known of the word.
          content: {application/json: {schema: {$ref: "#/components/schemas/WordAnswer"}}}
        "304": {$ref: "#/components/responses/NotModified"}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}
    post:
      operationId: postWord
      tags: [words]
      summary: Look up one word, with a list or ruleset of your own
      description: The fields are the parameters of `GET /words/{word}`.
      parameters:
        - {name: word, in: path, required: true, description: The word in any case., example: care, schema: {type: string, minLength: 1, maxLength: 640}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/WordBody"}
            example: {wordlist: {base: modern, remove: [race]}}
      responses:
        "200":
          description: What is known of the word.
          content: {application/json: {schema: {$ref: "#/components/schemas/WordAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /anagrams:
    get:
      operationId: anagrams
      x-tool: {fields: [letters, max_words, min_rating, limit, wordlist], defaults: {limit: 20}}
      tags: [words]
      summary: Find the words and phrases that use every letter
      parameters:
        - name: letters
          in: query
          required: true
          description: Up to 63 tiles. Spaces do not count, and `?` is a blank.
          example: dirty room
          schema: {$ref: "#/components/schemas/Letters"}
        - name: max_words
          in: query
          description: The most words in a phrase.
          example: 2
          schema: {$ref: "#/components/schemas/MaxWords"}
        - name: min
          in: query
          description: The shortest word allowed.
          schema: {$ref: "#/components/schemas/ShortestWord"}
        - $ref: "#/components/parameters/min_rating"
        - $ref: "#/components/parameters/max_rating"
        - $ref: "#/components/parameters/inflected"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/offensive"
        - $ref: "#/components/parameters/wordlist"
        - $ref: "#/components/parameters/ruleset"
      responses:
        "200": {$ref: "#/components/responses/Anagrams"}
        "304": {$ref: "#/components/responses/NotModified"}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}
    post:
      operationId: postAnagrams
      tags: [words]
      summary: Find anagrams, with a list or ruleset of your own
      description: The fields are the parameters of `GET /anagrams`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AnagramsRequest"}
            example: {letters: astronomer, max_words: 2, wordlist: {words: [moon, starer, arrest]}}
      responses:
        "200": {$ref: "#/components/responses/Anagrams"}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /judge:
    get:
      operationId: judge
      x-tool: {fields: [words, wordlist]}
      tags: [words]
      summary: Rule on several words at once
      description: Text that the tiles cannot spell is no error, and is not valid.
      parameters:
        - name: words
          in: query
          required: true
          description: Up to 100, with commas between.
          example: qi,za,xq
          schema: {type: string, minLength: 1, maxLength: 6400}
        - $ref: "#/components/parameters/with"
        - $ref: "#/components/parameters/wordlist"
        - $ref: "#/components/parameters/ruleset"
      responses:
        "200":
          description: The verdict on them all, and on each.
          content: {application/json: {schema: {$ref: "#/components/schemas/JudgeAnswer"}}}
        "304": {$ref: "#/components/responses/NotModified"}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}
    post:
      operationId: postJudge
      tags: [words]
      summary: Rule on several words, with a list or ruleset of your own
      description: The fields are the parameters of `GET /judge`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/JudgeRequest"}
            example: {words: [qi, rizz], wordlist: {base: modern, words: [rizz], remove: [qi]}}
      responses:
        "200":
          description: The verdict on them all, and on each.
          content: {application/json: {schema: {$ref: "#/components/schemas/JudgeAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /feedback:
    get:
      operationId: feedback
      tags: [puzzles]
      summary: Mark a guess at a hidden word
      description: Letters in the right place are marked first, and then the others from the left.
      parameters:
        - name: guess
          in: query
          required: true
          description: The word that was guessed.
          example: speed
          schema: {$ref: "#/components/schemas/Letters"}
        - name: answer
          in: query
          required: true
          description: The hidden word, of the same length. It need not be in the list.
          example: abide
          schema: {$ref: "#/components/schemas/Letters"}
        - $ref: "#/components/parameters/wordlist"
        - $ref: "#/components/parameters/ruleset"
      responses:
        "200":
          description: The marks, and whether the guess is a word.
          content: {application/json: {schema: {$ref: "#/components/schemas/FeedbackAnswer"}}}
        "304": {$ref: "#/components/responses/NotModified"}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}
    post:
      operationId: postFeedback
      tags: [puzzles]
      summary: Mark a guess, with a list or ruleset of your own
      description: The fields are the parameters of `GET /feedback`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/FeedbackRequest"}
            example: {guess: speed, answer: abide, wordlist: {words: [speed]}}
      responses:
        "200":
          description: The marks, and whether the guess is a word.
          content: {application/json: {schema: {$ref: "#/components/schemas/FeedbackAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /guesses:
    get:
      operationId: guesses
      x-tool: {fields: [guess, length, hard, min_rating, limit, wordlist], defaults: {limit: 5}}
      tags: [puzzles]
      summary: Find the most telling next guess
      description: Every allowed guess is weighed against every answer that is left, which the work budget must allow. A possible answer may be guessed even if `wordlist` lacks it.
      parameters:
        - name: guess
          in: query
          description: The feedback so far, as in `/words`.
          example: ["speed:..y.y"]
          schema: {$ref: "#/components/schemas/Guesses"}
        - name: length
          in: query
          description: Of the hidden word. The default is that of the guesses, or else 5.
          schema: {$ref: "#/components/schemas/GuessLength"}
        - name: answers
          in: query
          description: The served list that the hidden word is from. The default is `wordlist`.
          schema: {$ref: "#/components/schemas/Name"}
        - name: min_rating
          in: query
          description: Only answers that are rated so high.
          schema: {$ref: "#/components/schemas/Rating"}
        - {name: max_rating, in: query, description: Only answers that are rated so low., schema: {$ref: "#/components/schemas/Rating"}}
        - name: inflected
          in: query
          description: With `false`, no answer is an inflection.
          schema: {$ref: "#/components/schemas/Inflected"}
        - name: hard
          in: query
          description: Whether a guess must use the letters found so far, with the placed ones in place.
          schema: {$ref: "#/components/schemas/Hard"}
        - name: limit
          in: query
          description: The most to list.
          schema: {$ref: "#/components/schemas/ShortLimit"}
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/offensive"
        - $ref: "#/components/parameters/wordlist"
        - $ref: "#/components/parameters/ruleset"
      responses:
        "200":
          description: The guesses, best first.
          content: {application/json: {schema: {$ref: "#/components/schemas/GuessesAnswer"}}}
        "304": {$ref: "#/components/responses/NotModified"}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}
    post:
      operationId: postGuesses
      tags: [puzzles]
      summary: Find the next guess, with a list or ruleset of your own
      description: The fields are the parameters of `GET /guesses`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GuessesRequest"}
            example: {guess: ["speed:..y.y"], answers: {words: [abide, oxide, dance]}, limit: 3}
      responses:
        "200":
          description: The guesses, best first.
          content: {application/json: {schema: {$ref: "#/components/schemas/GuessesAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /wheel:
    get:
      operationId: wheel
      tags: [puzzles]
      summary: Make a level of a letter-wheel crossword
      description: Needs `seed`, `level` or `letters`. Within a release, the same request always gives the same level.
      parameters:
        - name: seed
          in: query
          description: Any text, such as your game's name.
          example: level-1
          schema: {$ref: "#/components/schemas/SeedText"}
        - name: level
          in: query
          description: The level's number, from 0. For one seed, no set of letters comes twice until all have.
          schema: {$ref: "#/components/schemas/Level"}
        - name: letters
          in: query
          description: The wheel's 4 to 9 letters. Without them, they are chosen.
          schema: {$ref: "#/components/schemas/Letters"}
        - name: length
          in: query
          description: How many letters to choose. The default is 6.
          schema: {$ref: "#/components/schemas/WheelLength"}
        - name: min_rating
          in: query
          description: The grid has only words that are rated so high. The default is the list's `familiar`, which is 65 for a bundled or added list.
          schema: {$ref: "#/components/schemas/Rating"}
        - name: offensive
          in: query
          description: With `true`, the grid and the bonus words may have offensive words.
          schema: {$ref: "#/components/schemas/OffensiveIfAsked"}
        - $ref: "#/components/parameters/with"
        - $ref: "#/components/parameters/wordlist"
        - $ref: "#/components/parameters/ruleset"
      responses:
        "200":
          description: The level.
          content: {application/json: {schema: {$ref: "#/components/schemas/WheelAnswer"}}}
        "304": {$ref: "#/components/responses/NotModified"}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}
    post:
      operationId: postWheel
      tags: [puzzles]
      summary: Make a wheel level, with a list or ruleset of your own
      description: The fields are the parameters of `GET /wheel`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/WheelRequest"}
            example: {letters: stop, wordlist: {words: [stop, top, pot, spot, opt]}}
      responses:
        "200":
          description: The level.
          content: {application/json: {schema: {$ref: "#/components/schemas/WheelAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /bee:
    get:
      operationId: bee
      tags: [puzzles]
      summary: Make a spelling bee
      description: Needs `seed`, `level` or `letters`. Within a release, the same request always gives the same bee.
      parameters:
        - name: seed
          in: query
          description: Any text, such as your game's name.
          example: my-game
          schema: {$ref: "#/components/schemas/SeedText"}
        - name: level
          in: query
          description: The bee's number, from 0. For one seed, none comes twice in 1,000 levels, if the list has so many, and with a bundled list no set of letters does. Bees with an S or many inflections only make up that number.
          schema: {$ref: "#/components/schemas/Level"}
        - name: letters
          in: query
          description: The bee's seven letters, or a word that has them. Without them, they are chosen.
          schema: {$ref: "#/components/schemas/Letters"}
        - name: centre
          in: query
          description: The one of `letters` that every word must have. Without it, it is chosen.
          schema: {$ref: "#/components/schemas/Letters"}
        - name: min_rating
          in: query
          description: Words that are rated lower are only bonus words. The default is 50 for a bundled or added list.
          schema: {$ref: "#/components/schemas/Rating"}
        - name: offensive
          in: query
          description: With `true`, the bonus words may have offensive words. The answers never do.
          schema: {$ref: "#/components/schemas/OffensiveIfAsked"}
        - $ref: "#/components/parameters/with"
        - $ref: "#/components/parameters/wordlist"
        - $ref: "#/components/parameters/ruleset"
      responses:
        "200":
          description: The bee.
          content: {application/json: {schema: {$ref: "#/components/schemas/BeeAnswer"}}}
        "304": {$ref: "#/components/responses/NotModified"}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}
    post:
      operationId: postBee
      tags: [puzzles]
      summary: Make a spelling bee, with a list or ruleset of your own
      description: The fields are the parameters of `GET /bee`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BeeRequest"}
            example: {letters: horrible, centre: l, wordlist: {base: modern, remove: [libel]}}
      responses:
        "200":
          description: The bee.
          content: {application/json: {schema: {$ref: "#/components/schemas/BeeAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /ladder:
    get:
      operationId: ladder
      x-tool: {fields: [start, end, min_rating, wordlist]}
      tags: [puzzles]
      summary: Find a shortest word ladder
      description: |
        Each step changes one letter. Of the shortest ladders it gives the one whose rarest word is
        the most familiar, and then the one that is best rated in all. The two ends are exempt from
        `min_rating` and `offensive`.
      parameters:
        - {name: start, in: query, required: true, description: The first word., example: cold, schema: {$ref: "#/components/schemas/Letters"}}
        - {name: end, in: query, required: true, description: "The last word, of the same length.", example: warm, schema: {$ref: "#/components/schemas/Letters"}}
        - $ref: "#/components/parameters/min_rating"
        - name: offensive
          in: query
          description: With `true`, the ladder may go through offensive words.
          schema: {$ref: "#/components/schemas/OffensiveIfAsked"}
        - $ref: "#/components/parameters/with"
        - $ref: "#/components/parameters/wordlist"
        - $ref: "#/components/parameters/ruleset"
      responses:
        "200":
          description: The ladder, which is empty if there is none.
          content: {application/json: {schema: {$ref: "#/components/schemas/LadderAnswer"}}}
        "304": {$ref: "#/components/responses/NotModified"}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}
    post:
      operationId: postLadder
      tags: [puzzles]
      summary: Find a word ladder, with a list or ruleset of your own
      description: The fields are the parameters of `GET /ladder`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/LadderRequest"}
            example: {start: cat, end: dog, wordlist: {words: [cat, cot, dot, dog]}}
      responses:
        "200":
          description: The ladder, which is empty if there is none.
          content: {application/json: {schema: {$ref: "#/components/schemas/LadderAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /fill:
    post:
      operationId: fill
      x-tool: {fields: [grid, size, theme, min_rating, effort, seed, wordlist]}
      tags: [puzzles]
      summary: Fill a crossword, or make one
      description: |
        Give `grid` or `size`. Every run of two or more cells becomes a word, and no word comes
        twice. Forms of one word, such as EAT and EATS, come together only if nothing else will do.
        The search goes on until every word is familiar, or the effort is spent.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/FillRequest"}
            example: {grid: ["#....", ".....", "HEART", ".....", "....#"], effort: 50}
      responses:
        "200":
          description: The fill. Finding none is an answer, not an error.
          content: {application/json: {schema: {$ref: "#/components/schemas/FillAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /grid/trace:
    post:
      operationId: gridTrace
      x-tool: {fields: [grid, min, min_rating, limit, wordlist], defaults: {limit: 10}}
      tags: [puzzles]
      summary: Find the words that can be traced through touching cells
      description: |
        A path may go diagonally, and uses no cell twice. A word of up to 4 letters scores 1, one of
        5 scores 2, of 6 scores 3, of 7 scores 5, and any longer 11.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GridTraceRequest"}
            example: {grid: ["[QU]IT", "SEA", "RND"], min: 4}
      responses:
        "200":
          description: The words, longest first and then alphabetical.
          content: {application/json: {schema: {$ref: "#/components/schemas/GridTraceAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /solve:
    post:
      operationId: solve
      x-tool: {fields: [board, rack, cgp, rank_by, unique, min_rating, with, limit, brief, notation, wordlist, ruleset], defaults: {limit: 10, brief: true}}
      tags: [boards]
      summary: Find the best moves
      description: |
        A move is a set of placed tiles. One tile that makes words both ways is one move, called
        across. On an empty board that mirrors about its diagonal, only plays across are listed,
        unless `at` is given.

        Ties go to across before down, then the earlier line (row or column), the earlier start in
        it, the shorter word, and the new tiles in alphabetical order, a real tile before a blank.
        Exchanges come after plays: the fewest tiles first, then alphabetical.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SolveRequest"}
            example: {cgp: "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 EINORS?/ 0/0 0", limit: 3}
      responses:
        "200":
          description: The moves, best first. With no legal move the list is empty.
          content: {application/json: {schema: {$ref: "#/components/schemas/AnySolveAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /solve/batch:
    post:
      operationId: solveBatch
      tags: [boards]
      summary: Solve up to 100 positions at once
      description: A request that fails gets a problem in its place. All share one work budget.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BatchRequest"}
            example: {requests: [{rack: RETAINS, limit: 1}, {rack: "QUIZ?", ruleset: wwf, limit: 1}]}
      responses:
        "200":
          description: The results, in the order of the requests.
          content: {application/json: {schema: {$ref: "#/components/schemas/BatchAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /analyze:
    post:
      operationId: analyze
      x-tool: {fields: [board, rack, cgp, scores, effort, limit, notation, wordlist, ruleset], defaults: {limit: 3, brief: true}}
      tags: [boards]
      summary: Find the move most likely to win
      description: |
        For two players. With an empty bag the endgame is solved. With up to 7 tiles in it, moves
        are weighed over the possible draws. Before that they are simulated, with the opponent's
        rack drawn from the unseen tiles. Given a game, it infers what the opponent kept.

        Within a release, the same request always gives the same answer. Listing more moves takes
        effort from the best one, so here a smaller `limit` may not give the head of a larger
        one's list.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AnalyzeRequest"}
            example: {cgp: "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 EINORSV/ 0/10 0", effort: 50, limit: 3}
      responses:
        "200":
          description: The moves, best first. There is always one, if only a pass.
          content: {application/json: {schema: {$ref: "#/components/schemas/AnyAnalyzeAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /check:
    post:
      operationId: check
      x-tool: {fields: [play, board, rack, cgp, notation, wordlist, ruleset]}
      tags: [boards]
      summary: Judge and score one move
      description: |
        Every form of play is reduced to its new tiles. The service works out the words formed,
        adjoining tiles included, whatever word or direction was named.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CheckRequest"}
            example: {rack: EIOQTUX, play: 8D QUITE}
      responses:
        "200":
          description: The verdict. An illegal play is an answer, not an error.
          content: {application/json: {schema: {$ref: "#/components/schemas/CheckAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /game:
    post:
      operationId: game
      tags: [boards]
      summary: Start a game, or take a turn in one
      description: |
        Give one of `players`, `game` and `gcg`, and at most one `action`. The service keeps nothing:
        store the answer's `game`, and send it back with the next action. It holds the seed and
        every rack, so keep it on your server, away from the players.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GameRequest"}
            example: {players: [Ada, Bot], seed: table-7, action: {bot: 5}}
      responses:
        "200":
          description: The game after the action. An illegal action is an answer, and changes nothing.
          content:
            application/json: {schema: {$ref: "#/components/schemas/GameAnswer"}}
            text/plain: {schema: {type: string, description: The game as GCG. An illegal action is then a 422.}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /review:
    post:
      operationId: review
      tags: [boards]
      summary: Say what each turn of a game cost, and why
      description: Give one of `game` and `gcg`. The turns that are reviewed share one work budget.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ReviewRequest"}
            example: {gcg: "#player1 ada Ada\n#player2 bo Bo\n>ada: AEINRST 8H RAIN +8 8\n"}
      responses:
        "200":
          description: One entry for each move whose rack is known.
          content: {application/json: {schema: {$ref: "#/components/schemas/ReviewAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /board:
    post:
      operationId: board
      tags: [boards]
      summary: Describe a position
      description: Over HTTP, `Accept` may ask for a drawing instead.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BoardRequest"}
            example: {cgp: "15/15/15/15/15/15/15/6CAt6/15/15/15/15/15/15/15 EINORS?/ 0/8 0"}
      responses:
        "200":
          description: The position's words, anchors and unseen tiles, and the position itself as rows and as a CGP.
          content:
            application/json: {schema: {$ref: "#/components/schemas/BoardAnswer"}}
            text/plain: {schema: {type: string}}
            image/svg+xml: {schema: {type: string}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /screenshot:
    post:
      operationId: screenshot
      tags: [boards]
      summary: Read the position from a picture of a game
      description: |
        The picture is a PNG, JPEG or WebP of at most 12 MiB and 25 million pixels, and shows the
        whole board. It is never stored or logged. Over HTTP, the body may be the picture itself,
        whatever its `Content-Type`, with the other fields in the query.
      parameters:
        - $ref: "#/components/parameters/wordlist"
        - name: ruleset
          in: query
          description: The game in the picture. By default, the served one in the list's language that fits it.
          schema: {$ref: "#/components/schemas/Name"}
        - {name: notation, in: query, description: How sentences name a square., schema: {$ref: "#/components/schemas/Notation"}}
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
          application/json:
            schema: {$ref: "#/components/schemas/ScreenshotRequest"}
            example:  # A small board with CAT on it, and a rack.
              image: UklGRjQHAABXRUJQVlA4TCgHAAAvncF9AH+gJpKtpv5Jym9Rg1dEJAmZNitREtuqpAhACYYS9BdE2CQSx1+Nmki2GhM/0SVRSEUGBqgy1LGd//j/d52ILf5tCY+j2bAKJmoJZk3rLZY9BY1EyRQYcTgK2rZhEv6090cgIiaA0Cg26gooLy2DHGnb00jqhRA1PBNtOdoqZopIjdlU9WDGcAxm5qZl7N1oI4ZwKHK4cIe+wbAk/79+aTrwOqL/jthGkpSMNLvcVc3NbE8DT7nOtsWxc9lzhsL02dpIZCsZ/wVclhUK/yXxWfglw5jPe7aRIvrvBpLctlllRwAOhNy5Df3XoG3K2i6OrO3CZU1FG5YSLI8qsZr0S8qJ0FkpR0P3pRxX0YalBMujSqymt/IQO/IW4vKmog1LCZZHlVg9qPq2Mrr5bd0jyZXR8BLnKc57tALLozBWoOzGxJpnFiID8Vc8mQrzZq3A8iiIFWx8N76eGeTJxEK4fSSSjGsFlkdhrOCLM567PXOxgchAZ6w9ptXeWB4FscJl05veGRjj7fGFZHwhrBVYHgWxmrNaBegWI8nEIm96qdfJsDwKYgXbgNg7zJMJ3tTJuwf1AsujIFawEQi69+hu5EOdeoHlcX+svPB+A2DHYngxxpfifLFJL7A8CmIF+5b6vPktn89veKE91cP5yxhfiOsFlkdZrE6n9fWVYp2BGOsMkxVLTfEmxGQN5uZKXb8IpTv4GSlHYB5MqOsXL+UhZvIG81BPXb9vlv5UxSJjKcYawSCkH4erTVdHXpReTZWye2AQ0o9DSxV7MVteO1R+tRoMQvqRulK22FvRW1fVUgF2bRLSj3aUptqq2evVveVgDx2E9GPRW3G1pp/dfcbAIKQfiavdjN3tYI39cNDRv5b5CsY677DBejgI6V/rgRhjg9Vs/g4cdPSvZDadSrEXVWy2Gg46+k+nV3xwZZ2BGOsMkxVLDWZw3zxKkFqJ0HnTC1qbcAiWMBvGmEcJUiv/KZC5qJOpP+7vA1DXVq2VGMBcVPezOyKAurZqrcQA5qJ+POd8EEBdmzRW4r0Bc1Hdi05GcG1S1yaNlRjQXFT3s+C+Rl2bNFbiDjQXdfK8AOrapLESA5mL6n5yBFDXJouVBMhc1Nx5EdS1yWIlATAX1f3siKCuTRYrCYC5qHPpVOpfPp8/vwd1bbJYWeelr68U6wzE2GaYrIjLV4VRopJSTUs/dL6qihKY5HFa+oHzVWGUqExHQF2/XxiVGYA10E8blRmA0fVTR2UGYHT91FGZARhdP3VUZgBG12+KblWbbtUIbIj3RtdvBEa0YcQAqMwAjK6fOiozAOuh3zqvFX3AWGcgxjbDZEXcmKyhlXg6ipmVeDojMyvxtQKTZ4oMuEd0IPJM0QH2qAEQeaboAHvUv7voZNA7YI8agJVnqqsS9zMBJs9TYvK8/rifHHSAPepP7jw+wB4JnJGDD6xHTYDJM8UEw+Pp9IoPt6wzEGObYbJivM7plqzBKDFandOClNMwSkxW51Tq0zKR6DOH/GELHuo0FIlB0bGuhyIxKB1AkEgOFMeToS/hXIgstDp8n1HTvotVLtRQMW0XQH1SWLTpGko1VtX0vQt9f4dinVNY7HipG2qUrR/454kDinVOQWGTbxAqdHBpDpPVOb2/LXcVPwYf56wo1jkF5UdZnwoXdZiDYp1TUDzEJlZzEKxzio8RNnNQrHOKvYNpnNIMFOucYh9Fh763ccYDUaxzin1GPuayzUCxzinC03ec5lIeAet3O8xeUZu+MTKtzW8WddikIZUmTNyWdoD6B2L/VbLOQIzZh8kC//NVA5fyVQP/65wGCtU5Dfz/fryBS9+PN/D/d5UGHP2u0sD//+MoWO//OAr8J5iWwpZK28cWqKDT6g5O62QNii1lyQVgQeoOtnSyBrZUlrwFLOi0uoPTOlkDWipLLoALUnewpZO1wwFsS0sGdOlgzfNoI6k1z+v57koLBqRTA1frZ7ZOakgGKxKPv9E8TL7j7+VsG6mJbBpyeDI4noxPci7418nw18sunPvw7cv/xgOiCCFKOVyF4M+kukmV1C4YtvSEpXY3Pe9ERPEtJxBhFBDc5ni2ZKoeywooR934MhuIKqJKAG+SfKdUy3m6HPtweYcqyssUIWVAAPucwx32rqOE0eXLawNK2mcAxSLQvYt2wLgykh8GZiF5vGy63XMBY8P9w8KrAdCWj7B72oCeCwxj6CbWpEMwVgTSxvtg0bspAWgy3faUI8uyxA4QAlRSM9g48J1IpQPgwhrQYa25kdr/gWizwgG3AW0JHcX9Y0or3MQruMO9hf0TO6zwQNrAnDoAPqwwfGsC6GuR+BHQtEJzxRBKR0HIrdH6pjqm56JXPAKWlj8xEawbGWNpKG5xvKPFeZpx2ohrI0DnQJUcAU1zTuqX7ORFW7qm+c7iJ5fHINbZPMM2G8/YZ9OmIIYWAg==
      responses:
        "200":
          description: The position, ready for `/solve`, `/analyze` or `/check`, and what a person should check in it.
          content: {application/json: {schema: {$ref: "#/components/schemas/ScreenshotAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /draw:
    post:
      operationId: draw
      tags: [boards]
      summary: Fill racks from the bag
      description: |
        The seed is mixed with the position, so one seed serves a whole game. The same request gives
        the same tiles in every release.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/DrawRequest"}
            example: {seed: table-7, racks: [AE, ""]}
      responses:
        "200":
          description: The racks, filled in turn for as long as the bag lasts.
          content: {application/json: {schema: {$ref: "#/components/schemas/DrawAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /grid/scan:
    post:
      operationId: gridScan
      tags: [grids]
      summary: Find the words in a grid
      description: |
        Every occurrence of a word counts, also inside a longer run. A palindrome counts once, and
        an empty cell breaks a run. A letter scores 100 in a word of 2 or 3, 150 in one of 4 or 5,
        and 200 from 6.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GridScanRequest"}
            example: {grid: ["...D", "...O", "CATG"], min: 3}
      responses:
        "200":
          description: The words and their total score.
          content: {application/json: {schema: {$ref: "#/components/schemas/GridScanAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /grid/blocks:
    get:
      operationId: gridBlocks
      tags: [grids]
      summary: Deal the blocks for a seed
      description: |
        70% of blocks have one letter and 30% two, weighted by the list's own letter and letter-pair
        frequencies. The same seed and words give the same sequence in every release.
      parameters:
        - name: seed
          in: query
          required: true
          description: Any text, such as a room code.
          example: ROOM42
          # As SeedText, but the viewer at /docs cannot send a required field with a list of types.
          schema: {$ref: "#/components/schemas/Seed"}
        - name: count
          in: query
          description: How many blocks to deal.
          schema: {$ref: "#/components/schemas/ShortLimit"}
        - {name: limit, in: query, description: "The same as `count`, by its name on the other routes.", schema: {type: integer, minimum: 1, maximum: 10000}}
        - name: offset
          in: query
          description: The place of the first in the sequence. Any costs the same.
          schema: {type: integer, minimum: 0, maximum: 9007199254740991, default: 0}
        - $ref: "#/components/parameters/wordlist"
      responses:
        "200":
          description: The blocks, from `offset` on.
          content: {application/json: {schema: {$ref: "#/components/schemas/GridBlocksAnswer"}}}
        "304": {$ref: "#/components/responses/NotModified"}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /grid/place:
    post:
      operationId: gridPlace
      tags: [grids]
      summary: Place or drop a block, and clear the words
      description: |
        A placement that does not fit is a 422 that says why.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GridPlaceRequest"}
            example: {grid: ["....", "S...", "CA.."], block: T, col: 2, min: 3, gravity: true}
      responses:
        "200":
          description: What was cleared, and the grid that is left.
          content: {application/json: {schema: {$ref: "#/components/schemas/GridPlaceAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /grid/solve:
    post:
      operationId: gridSolve
      tags: [grids]
      summary: Rank every drop of a block
      description: |
        Ties go to the drop that lands deepest, then the leftmost, then across before down. A block
        of one letter is listed across only.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GridSolveRequest"}
            example: {grid: ["....", "S...", "CA.."], block: TS, min: 3, limit: 2}
      responses:
        "200":
          description: The drops, best first. If none fits, the list is empty.
          content: {application/json: {schema: {$ref: "#/components/schemas/GridSolveAnswer"}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /wordlists:
    get:
      operationId: wordlists
      tags: [service]
      summary: List the word lists
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/offset"
      responses:
        "200":
          description: The lists, by name.
          content: {application/json: {schema: {$ref: "#/components/schemas/WordlistsAnswer"}}}
        "304": {$ref: "#/components/responses/NotModified"}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /rulesets:
    get:
      operationId: rulesets
      tags: [service]
      summary: List the rulesets
      description: Game names are their owners' trademarks, and are used only to describe.
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/offset"
      responses:
        "200":
          description: The rulesets, by name.
          content: {application/json: {schema: {$ref: "#/components/schemas/RulesetsAnswer"}}}
        "304": {$ref: "#/components/responses/NotModified"}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /rulesets/{name}:
    get:
      operationId: ruleset
      tags: [service]
      summary: Get one ruleset
      parameters:
        - {name: name, in: path, required: true, description: A served ruleset., example: classic, schema: {$ref: "#/components/schemas/Name"}}
      responses:
        "200":
          description: Every field of the ruleset, fit to send in a request or save as a file.
          content: {application/json: {schema: {$ref: "#/components/schemas/Ruleset"}}}
        "304": {$ref: "#/components/responses/NotModified"}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /healthz:
    get:
      operationId: health
      x-only-http: true
      tags: [service]
      summary: Check that the service is up
      security: []
      responses:
        "200":
          description: The default list and the operator's files are loaded.
          content:
            application/json:
              schema: {type: object, required: [status], properties: {status: {type: string, enum: [ok]}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /metrics:
    get:
      operationId: metrics
      x-only-http: true
      tags: [service]
      summary: Get Prometheus metrics, summed over the workers
      responses:
        "200":
          description: Prometheus's text format.
          content: {text/plain: {schema: {type: string}}}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /openapi.yaml:
    get:
      operationId: openapi
      x-only-http: true
      tags: [service]
      summary: Get this document
      security: []
      responses:
        "200":
          description: The contract, which also validates every request.
          content: {text/yaml: {schema: {type: string}}}
        "304": {$ref: "#/components/responses/NotModified"}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

  /openapi.json:
    get:
      operationId: openapiJson
      x-only-http: true
      tags: [service]
      summary: Get this document as JSON
      security: []
      responses:
        "200":
          description: The contract, which also validates every request.
          content: {application/json: {schema: {type: object}}}
        "304": {$ref: "#/components/responses/NotModified"}
        4XX: {$ref: "#/components/responses/Problem"}
        "503": {$ref: "#/components/responses/Overloaded"}

components:
  securitySchemes:
    apiKey: {type: http, scheme: bearer, description: Needed only if the operator has set API keys.}

  parameters:
    with: {name: with, in: query, description: "With `definition`, each word has its definition and base.", schema: {$ref: "#/components/schemas/Extras"}}
    limit: {name: limit, in: query, description: The most to list., schema: {$ref: "#/components/schemas/LongLimit"}}
    offset: {name: offset, in: query, description: How many to pass over., schema: {$ref: "#/components/schemas/Offset"}}
    min_rating: {name: min_rating, in: query, description: Only words that are rated so high. In the bundled lists 65 keeps to familiar ones., schema: {$ref: "#/components/schemas/Rating"}}
    max_rating: {name: max_rating, in: query, description: Only words that are rated no higher., schema: {$ref: "#/components/schemas/Rating"}}
    inflected: {name: inflected, in: query, description: "With `false`, plurals and other inflections are left out.", schema: {$ref: "#/components/schemas/Inflected"}}
    offensive: {name: offensive, in: query, description: "With `false`, offensive words are left out.", schema: {$ref: "#/components/schemas/Offensive"}}
    wordlist:
      name: wordlist
      in: query
      description: A served list, such as `american`. The default is `modern`, unless the operator has set another.
      schema: {$ref: "#/components/schemas/Name"}
    ruleset:
      name: ruleset
      in: query
      description: Whose tiles to count and score in. The default is the classic game in the list's language.
      schema: {$ref: "#/components/schemas/Name"}

  responses:
    Words:
      description: One page of the matches.
      content: {application/json: {schema: {$ref: "#/components/schemas/AnyWordsAnswer"}}}
    Anagrams:
      description: One page of the anagrams.
      content: {application/json: {schema: {$ref: "#/components/schemas/AnagramsAnswer"}}}
    NotModified:
      description: The answer still has the `ETag` given in `If-None-Match`.
    Problem:
      description: |
        400: not JSON, or against the schema. 401: no valid API key. 408: sent too slowly.
        411: the body needs a Content-Length. 413: too large.
        422: well formed but impossible, or over the work budget.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Overloaded:
      description: The server has too much work in hand. The same request is safe to send again.
      headers:
        Retry-After: {description: In seconds., schema: {type: integer}}
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}

  schemas:
    # Parts of requests. A body's field that has a default must refer to a schema here, since
    # openapi-typescript makes a field required if the default is written on the field itself.

    Name: {type: string, minLength: 1, maxLength: 255}
    Direction: {type: string, enum: [across, down]}
    Index: {type: integer, minimum: -1000, maximum: 1000, description: "A row or column, from 0."}
    LongLimit: {type: integer, minimum: 1, maximum: 10000, default: 1000, description: The most to list.}
    ShortLimit: {type: integer, minimum: 1, maximum: 10000, default: 10, description: The most to list.}
    Offset: {type: integer, minimum: 0, maximum: 1000000, default: 0, description: How many to pass over.}

    Letters: {type: string, minLength: 1, maxLength: 640}
    Length: {type: integer, minimum: 1, maximum: 1000}
    Repeat: {type: boolean, default: false}
    OnBoard: {type: boolean, default: false}
    Guess: {type: string, maxLength: 640}
    Guesses: {type: array, minItems: 1, maxItems: 32, items: {$ref: "#/components/schemas/Guess"}}
    Sort:
      type: string
      enum: [length, -length, alpha, -alpha, score, -score, rating, -rating, combinations, -combinations, random]
      x-enum-varnames: [LENGTH, LENGTH_REVERSED, ALPHA, ALPHA_REVERSED, SCORE, SCORE_REVERSED, RATING, RATING_REVERSED, COMBINATIONS, COMBINATIONS_REVERSED, RANDOM]
    Rating: {type: number, minimum: -1.0e+30, maximum: 1.0e+30}
    Inflected: {type: boolean, default: true}
    Offensive: {type: boolean, default: true, description: "With `false`, no search finds an offensive word, or a move that makes one. They are still valid."}
    OffensiveIfAsked: {type: boolean, default: false, description: "Whether a bot, a puzzle or a review may choose offensive words. A person's play is judged as ever."}
    Extras: {type: string, maxLength: 200}
    With:
      description: With `definition`, each word has its definition and base.
      oneOf:
        - $ref: "#/components/schemas/Extras"
        - {type: array, maxItems: 20, items: {$ref: "#/components/schemas/Extras"}}
    Brief: {type: boolean, default: false}
    MinRating: {$ref: "#/components/schemas/Rating", description: "No search finds a word that is rated lower, or a move that makes one. In the bundled lists 65 keeps to familiar words."}
    TurnNumber: {type: integer, minimum: 0, maximum: 1000000, description: "Take the game as it stood before this entry of its `turns`. By default, as it stands."}
    GuessLength: {type: integer, minimum: 1, maximum: 63, x-usual: 5}
    Hard: {type: boolean, default: false}
    WheelLength: {type: integer, minimum: 4, maximum: 9, x-usual: 6}
    Level: {type: integer, minimum: 0, maximum: 1000000}
    SeedText: {type: [string, integer], minLength: 1, maxLength: 200, minimum: -9007199254740991, maximum: 9007199254740991}
    ShortestTracedWord: {type: integer, minimum: 1, maximum: 1000, default: 3, description: The shortest word that counts.}
    MaxWords: {type: integer, minimum: 1, maximum: 4, default: 1}
    ShortestWord: {type: integer, minimum: 1, maximum: 1000, default: 2}

    Board:
      description: |
        A list of rows, one string with line breaks, or a list of lists of cells. `.`, space, `_` and
        `-` are empty squares. Lower case or `[?A]` is a blank, and `[CH]` is one tile. A row may
        have spaces between its squares, or stop after its last tile.
      oneOf:
        - type: array
          maxItems: 1000
          items:
            oneOf:
              - {type: string, maxLength: 1000}
              - {type: array, maxItems: 100, items: {type: [string, "null"], maxLength: 20}}
        - {type: string, maxLength: 16000}
    Rack:
      description: Tiles in any case. `?`, `_`, `*` and `.` are blanks, and `[CH]` is one tile.
      oneOf:
        - {type: string, maxLength: 400}
        - {type: array, maxItems: 100, items: {type: string, maxLength: 20}}
    RackOrNone:
      description: The mover's tiles. It overrides the rack in `cgp`. Null is no rack given.
      oneOf:
        - {type: string, maxLength: 400}
        - {type: array, maxItems: 100, items: {type: string, maxLength: 20}}
        - {type: "null"}
    Cgp: {type: string, maxLength: 16000, description: "A Crossword Game Position, in place of `board` and `rack`."}
    LowerCase:
      type: string
      enum: [blank, tile]
      description: What lower case means on the board and in a play. Without it, a blank, unless all is lower case and there are too many.
    UpperCase:
      type: string
      enum: [blank, tile]
      description: With `blank`, upper case marks a blank on the board and in a play, and lower case is a tile. Answers are written the usual way.
    Notation:
      type: string
      enum: [english, french]
      default: english
      description: With `french`, rows are letters, so `H4` is across and `4H` down. Saved games and GCGs do not change.
    WithTotal: {type: boolean, default: false, description: Also count all the moves that match. It is slower.}
    Unique: {type: boolean, default: false, description: "List and count only the best move for each main word, with or without blanks. Exchanges all stay."}
    Bag: {type: integer, minimum: 0, maximum: 100000, description: The number of tiles in the bag. By default it is worked out for two players.}
    Effort: {type: integer, minimum: 1, maximum: 100000000, default: 200, description: "The most work to do, in units of about 1 ms of CPU. The work budget must allow it."}
    AnalysisLimit: {type: integer, minimum: 1, maximum: 10000, default: 5, description: "The most to list. With 1, an endgame need only prove its best move."}
    RankBy:
      type: string
      enum: [score, equity]
      default: score
      description: Equity is the score plus the worth of the leave. Exchanges compete by it, unless `at` is given.
    Seed:
      description: Any text or whole number.
      oneOf:
        - {type: string, minLength: 1, maxLength: 200}
        - {type: integer, minimum: -9007199254740991, maximum: 9007199254740991}

    WordlistChoice:
      description: A served list such as `american`, one with a few changes, or the words themselves. The default is `modern`, unless the operator has set another.
      oneOf:
        - $ref: "#/components/schemas/Name"
        - $ref: "#/components/schemas/InlineWordlist"
    InlineWordlist:
      type: object
      additionalProperties: false
      properties:
        base: {$ref: "#/components/schemas/Name", description: A served list to start from. The request costs only what the changes do.}
        words: {type: array, maxItems: 10000, items: {type: string, maxLength: 640}, description: "The list's words, or with `base` those to add. They have no rating, and take the offensive marks of their language."}
        remove: {type: array, maxItems: 10000, items: {type: string, maxLength: 640}, description: "Words to take out of `base`. One that it lacks does no harm, but one that the tiles cannot spell is refused."}
    RulesetChoice:
      description: A name (the default is the classic game in the list's language), or changes to a named ruleset.
      oneOf:
        - $ref: "#/components/schemas/Name"
        - $ref: "#/components/schemas/Ruleset"
    Ruleset:
      type: object
      description: Each field replaces that of the ruleset extended, whole.
      additionalProperties: false
      properties:
        extends: {$ref: "#/components/schemas/Name"}
        description: {type: string, maxLength: 500}
        language: {type: string, maxLength: 35}
        layout:
          type: array
          description: "`.` plain, `d` `t` `q` letter times 2, 3, 4, `D` `T` `Q` word times 2, 3, 4, `#` blocked. Another size needs `start`."
          minItems: 1
          maxItems: 32
          items: {type: string, minLength: 1, maxLength: 32}
        start: {$ref: "#/components/schemas/Square"}
        rack_size: {type: integer, minimum: 1, maximum: 16, description: A new one needs `bingo` too.}
        bingo:
          type: object
          description: The bonus for playing exactly so many tiles.
          propertyNames: {enum: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"]}
          additionalProperties: {type: integer, minimum: 0, maximum: 1000000}
        tiles: {type: array, minItems: 1, maxItems: 63, items: {$ref: "#/components/schemas/TileKind"}}
        blanks: {type: integer, minimum: 0, maximum: 1000}
        vowels: {type: array, maxItems: 63, items: {type: string, maxLength: 8}}
        exchange_min: {type: integer, minimum: 0, maximum: 100000, description: The fewest tiles in the bag that allow an exchange.}
        max_exchanges: {type: [integer, "null"], minimum: 0, maximum: 1000, description: How often each player may exchange in a game. Null is no limit.}
        ending: {$ref: "#/components/schemas/Ending"}
    Ending:
      type: object
      description: How a game ends. What it leaves out is inherited. Its limits are for two players, and with more or fewer a stall takes as many rounds.
      additionalProperties: false
      properties:
        scoreless_turns:
          type: [integer, "null"]
          minimum: 1
          maximum: 1000
          description: So many passes, exchanges and plays taken back in a row end the game. Null is no limit.
        passes: {type: [integer, "null"], minimum: 1, maximum: 1000, description: So many passes in a row end the game. Null is no limit.}
        leftovers:
          type: string
          enum: [doubled, transferred, ignored]
          description: |
            `doubled`: who goes out gains twice the other's tiles. `transferred`, and `doubled` with over
            two players: who goes out gains the others' tiles, and they lose them. With both, if nobody
            goes out each loses their own. `ignored`: they never count.
        last_turns: {type: boolean, description: "Whether, once the bag is empty, each player has just one more turn."}
        exchanges_are_scoreless: {type: boolean, description: "If false, an exchange starts the count of scoreless turns again."}
        withdrawals_are_passes: {type: boolean, description: Whether a play that is taken back counts as a pass.}
        stalls_at_zero: {type: boolean, description: "If false, scoreless turns count only once somebody has scored."}
    TileKind:
      type: object
      additionalProperties: false
      required: [letter, count, value]
      properties:
        letter: {type: string, minLength: 1, maxLength: 8}
        count: {type: integer, minimum: 0, maximum: 1000, description: 0 is a letter that only a blank can play.}
        value: {type: integer, minimum: 0, maximum: 10000}
    Square:
      type: object
      additionalProperties: false
      required: [row, col]
      properties:
        row: {$ref: "#/components/schemas/Index"}
        col: {$ref: "#/components/schemas/Index"}
    At:
      type: object
      description: Only plays whose main word covers this square.
      additionalProperties: false
      required: [row, col]
      properties:
        row: {$ref: "#/components/schemas/Index"}
        col: {$ref: "#/components/schemas/Index"}
        direction: {$ref: "#/components/schemas/Direction"}
    RunAt:
      type: object
      description: Also list the `options` for the run through this cell.
      additionalProperties: false
      required: [row, col, direction]
      properties:
        row: {$ref: "#/components/schemas/Index"}
        col: {$ref: "#/components/schemas/Index"}
        direction: {$ref: "#/components/schemas/Direction"}
    Tile:
      type: object
      additionalProperties: false
      required: [row, col, letter]
      properties:
        row: {$ref: "#/components/schemas/Index"}
        col: {$ref: "#/components/schemas/Index"}
        letter: {type: string, minLength: 1, maxLength: 20}
        blank: {type: boolean, description: "If it is left out, the letter's case decides."}
    WordPlay:
      type: object
      additionalProperties: false
      required: [word, row, col, direction]
      properties:
        word: {type: string, maxLength: 640, description: "The whole word, with blanks in lower case."}
        row: {$ref: "#/components/schemas/Index"}
        col: {$ref: "#/components/schemas/Index"}
        direction: {$ref: "#/components/schemas/Direction"}
    Play:
      description: "`8D WORD` across or `D8 WORD` down, unless `notation` is `french`; `-QUV` to exchange; `-` or `pass`; a word and where it starts; or the new tiles."
      oneOf:
        - {type: string, maxLength: 640}
        - $ref: "#/components/schemas/WordPlay"
        - $ref: "#/components/schemas/TilesPlay"
    TilesPlay:
      type: object
      additionalProperties: false
      required: [tiles]
      properties:
        tiles: {type: array, maxItems: 100, items: {$ref: "#/components/schemas/Tile"}}

    Grid:
      $ref: "#/components/schemas/Board"
      description: Written like a board, in any case, up to 32 by 32. The default is 20 empty rows of 10.
    Block: {type: string, minLength: 1, maxLength: 320, description: "Letters, from the left or the top. `[CH]` is one tile."}
    BlockDirection: {type: string, enum: [across, down], default: across, description: The way that the block lies.}
    ShortestGridWord: {type: integer, minimum: 2, maximum: 1000, default: 2, description: The shortest word that counts. 3 makes a better game on a large list.}
    Reading: {type: string, enum: [right, left, down, up, down_right, up_left, down_left, up_right]}
    Readings:
      type: array
      description: The ways in which a word may run.
      minItems: 1
      maxItems: 8
      items: {$ref: "#/components/schemas/Reading"}
      default: [right, left, down, up]
    Longest: {type: boolean, default: false, description: Whether to drop a word that lies inside a longer one. TAR and RAT on the same cells still both count.}
    Gravity: {type: boolean, default: false, description: "Whether letters then fall, and new words clear in turn."}

    # Requests

    Players: {type: array, minItems: 1, maxItems: 8, items: {type: string, minLength: 1, maxLength: 200}}
    ChallengeRule:
      type: string
      enum: [void, single, double, five_point, ten_point, triple]
      x-usual: void
      description: Under `void`, the default, non-words are refused. Under the others they stand unless challenged, and a wrong challenge costs nothing, the challenger's turn, or 5 or 10 points to the other player. Under `triple` whoever is wrong loses the game.
    Gcg: {type: string, maxLength: 500000, description: "A game record. `wordlist` and `ruleset` override its pragmas."}
    WithGcg: {type: boolean, default: false, description: Also give the game as GCG.}
    WithIpuz: {type: boolean, default: false, description: Also give a filled puzzle as ipuz.}
    WithPuz: {type: boolean, default: false, description: Also give a filled puzzle as Across Lite's .puz.}
    WithViews: {type: boolean, default: false, description: Also give the game as each player may see it.}
    ReviewEffort: {type: integer, minimum: 0, maximum: 100000000, default: 0, description: "For each turn, as in `/analyze`. With 0, turns are judged by equity alone."}
    Action:
      type: object
      description: Just one of `play`, `challenge`, `resign`, `bot`, `timeout` and `penalty`.
      additionalProperties: false
      minProperties: 1
      properties:
        play: {$ref: "#/components/schemas/Play"}
        challenge: {type: boolean, enum: [true], description: Challenge the last play.}
        resign: {type: boolean, enum: [true]}
        bot: {type: integer, minimum: 1, maximum: 10, description: "The computer takes the turn, at this level."}
        timeout: {type: boolean, enum: [true], description: "The player on turn has run out of time, and is out as if resigned."}
        penalty: {type: integer, minimum: 0, maximum: 1000000, description: "Points to take off the score of `player`, as for overtime. It may follow the end."}
        player: {type: integer, minimum: 0, maximum: 7, description: "Who acts, by default the player on turn. Another may only resign."}
        turn: {type: integer, minimum: 0, maximum: 1000000, description: "How many `turns` the sender has seen. With any other number, nothing happens."}
        words: {type: array, minItems: 1, maxItems: 17, items: {type: string, minLength: 1, maxLength: 400}, description: "With `challenge`: the words challenged, by default all that the play made."}
        min_rating: {type: number, description: "With `bot`: it knows the words with this rating or more, in place of its level's."}
    Points: {type: integer, minimum: -1000000000000, maximum: 1000000000000}
    KnownRacks: {type: array, maxItems: 8, items: {type: string, maxLength: 400}, description: "Those that an imported record tells outright, by player."}
    Pragmas: {type: array, maxItems: 1000, items: {type: string, maxLength: 100000}, description: "An imported record's other `#` lines."}
    TurnType: {type: string, enum: [play, exchange, pass, withdrawal, challenge, lost_turn, resignation, time_penalty, leftovers, timeout]}
    SavedTurn:
      type: object
      additionalProperties: false
      required: [player, type, score]
      properties:
        player: {type: integer, minimum: 0, maximum: 7, description: "Whose turn or score it is, from 0."}
        type: {$ref: "#/components/schemas/TurnType"}
        rack: {type: string, maxLength: 400, description: Before the turn.}
        notation: {type: string, minLength: 1, maxLength: 640}
        score: {$ref: "#/components/schemas/Points"}
        recorded: {type: boolean, description: "It is from an imported record, so its rack and score stand."}
        adjustment: {$ref: "#/components/schemas/Points", description: What a record's total had beyond the sum.}
        tiles: {type: string, maxLength: 3200, description: The leftovers.}
        racks: {$ref: "#/components/schemas/KnownRacks"}
        note: {type: string, maxLength: 100000}
        pragmas: {$ref: "#/components/schemas/Pragmas"}
    SavedGame:
      type: object
      description: A whole game, in a format that every later release opens. To undo, drop its last turns.
      additionalProperties: false
      required: [version, players, seed, challenge_rule, wordlist, ruleset, turns]
      properties:
        version: {type: integer, minimum: 1, maximum: 1000}
        players: {$ref: "#/components/schemas/Players"}
        seed: {type: string, minLength: 1, maxLength: 200, description: It reads `(the record has no seed)` until an imported game is given one.}
        challenge_rule: {$ref: "#/components/schemas/ChallengeRule"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
        turns: {type: array, maxItems: 2000, items: {$ref: "#/components/schemas/SavedTurn"}}
        imported: {type: boolean, description: It began as a record from elsewhere.}
        nicknames: {$ref: "#/components/schemas/Players"}
        racks: {$ref: "#/components/schemas/KnownRacks"}
        pragmas: {$ref: "#/components/schemas/Pragmas"}

    WordsRequest:
      type: object
      additionalProperties: false
      properties:
        letters: {$ref: "#/components/schemas/Letters"}
        pattern: {$ref: "#/components/schemas/Letters"}
        min: {$ref: "#/components/schemas/Length"}
        max: {$ref: "#/components/schemas/Length"}
        length: {$ref: "#/components/schemas/Length"}
        shape: {$ref: "#/components/schemas/Letters"}
        on_board: {$ref: "#/components/schemas/OnBoard"}
        repeat: {$ref: "#/components/schemas/Repeat"}
        include: {$ref: "#/components/schemas/Letters"}
        exclude: {$ref: "#/components/schemas/Letters"}
        guess: {oneOf: [{$ref: "#/components/schemas/Guesses"}, {$ref: "#/components/schemas/Guess"}]}
        distinct: {$ref: "#/components/schemas/Length"}
        min_rating: {$ref: "#/components/schemas/Rating"}
        max_rating: {$ref: "#/components/schemas/Rating"}
        inflected: {$ref: "#/components/schemas/Inflected"}
        sort: {$ref: "#/components/schemas/Sort"}
        seed: {$ref: "#/components/schemas/Seed"}
        with: {oneOf: [{$ref: "#/components/schemas/Extras"}, {type: array, maxItems: 20, items: {$ref: "#/components/schemas/Extras"}}]}
        brief: {$ref: "#/components/schemas/Brief"}
        limit: {$ref: "#/components/schemas/LongLimit"}
        offset: {$ref: "#/components/schemas/Offset"}
        offensive: {$ref: "#/components/schemas/Offensive"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
    AnagramsRequest:
      type: object
      additionalProperties: false
      required: [letters]
      properties:
        letters: {$ref: "#/components/schemas/Letters"}
        max_words: {$ref: "#/components/schemas/MaxWords"}
        min: {$ref: "#/components/schemas/ShortestWord"}
        min_rating: {$ref: "#/components/schemas/Rating"}
        max_rating: {$ref: "#/components/schemas/Rating"}
        inflected: {$ref: "#/components/schemas/Inflected"}
        limit: {$ref: "#/components/schemas/LongLimit"}
        offset: {$ref: "#/components/schemas/Offset"}
        offensive: {$ref: "#/components/schemas/Offensive"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
    WordBody:
      type: object
      additionalProperties: false
      properties:
        min_rating: {$ref: "#/components/schemas/Rating"}
        offensive: {$ref: "#/components/schemas/Offensive"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
    JudgeRequest:
      type: object
      additionalProperties: false
      required: [words]
      properties:
        words: {oneOf: [{type: string, minLength: 1, maxLength: 6400}, {type: array, maxItems: 100, items: {type: string, maxLength: 640}}]}
        with: {$ref: "#/components/schemas/With"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
    FeedbackRequest:
      type: object
      additionalProperties: false
      required: [guess, answer]
      properties:
        guess: {$ref: "#/components/schemas/Letters"}
        answer: {$ref: "#/components/schemas/Letters"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
    GuessesRequest:
      type: object
      additionalProperties: false
      properties:
        guess: {oneOf: [{$ref: "#/components/schemas/Guesses"}, {$ref: "#/components/schemas/Guess"}]}
        length: {$ref: "#/components/schemas/GuessLength"}
        answers: {$ref: "#/components/schemas/WordlistChoice", description: The list that the hidden word is from. The default is `wordlist`.}
        min_rating: {$ref: "#/components/schemas/Rating"}
        max_rating: {$ref: "#/components/schemas/Rating"}
        inflected: {$ref: "#/components/schemas/Inflected"}
        hard: {$ref: "#/components/schemas/Hard"}
        limit: {$ref: "#/components/schemas/ShortLimit"}
        offset: {$ref: "#/components/schemas/Offset"}
        offensive: {$ref: "#/components/schemas/Offensive"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
    WheelRequest:
      type: object
      additionalProperties: false
      properties:
        seed: {$ref: "#/components/schemas/Seed"}
        level: {$ref: "#/components/schemas/Level"}
        letters: {$ref: "#/components/schemas/Letters"}
        length: {$ref: "#/components/schemas/WheelLength"}
        min_rating: {$ref: "#/components/schemas/Rating"}
        offensive: {$ref: "#/components/schemas/OffensiveIfAsked"}
        with: {$ref: "#/components/schemas/With"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
    BeeRequest:
      type: object
      additionalProperties: false
      properties:
        seed: {$ref: "#/components/schemas/Seed"}
        level: {$ref: "#/components/schemas/Level"}
        letters: {$ref: "#/components/schemas/Letters"}
        centre: {$ref: "#/components/schemas/Letters"}
        min_rating: {$ref: "#/components/schemas/Rating"}
        offensive: {$ref: "#/components/schemas/OffensiveIfAsked"}
        with: {$ref: "#/components/schemas/With"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
    LadderRequest:
      type: object
      additionalProperties: false
      required: [start, end]
      properties:
        start: {$ref: "#/components/schemas/Letters"}
        end: {$ref: "#/components/schemas/Letters"}
        min_rating: {$ref: "#/components/schemas/Rating"}
        offensive: {$ref: "#/components/schemas/OffensiveIfAsked"}
        with: {$ref: "#/components/schemas/With"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
    SolveRequest:
      type: object
      description: Needs `rack`, a `cgp` that has one, `game` or `gcg`. No `board` is an empty one.
      additionalProperties: false
      properties:
        board: {$ref: "#/components/schemas/Board"}
        rack: {$ref: "#/components/schemas/RackOrNone"}
        cgp: {$ref: "#/components/schemas/Cgp"}
        lower_case: {$ref: "#/components/schemas/LowerCase"}
        upper_case: {$ref: "#/components/schemas/UpperCase"}
        min_rating: {$ref: "#/components/schemas/MinRating"}
        with: {$ref: "#/components/schemas/With"}
        brief: {$ref: "#/components/schemas/Brief", description: "Give only each move's `notation`, `score`, `leave`, `offensive` and what it was ranked by, and no `after`."}
        game: {$ref: "#/components/schemas/SavedGame", description: In place of a position.}
        gcg: {$ref: "#/components/schemas/Gcg"}
        turn: {$ref: "#/components/schemas/TurnNumber"}
        offensive: {$ref: "#/components/schemas/Offensive"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
        limit: {$ref: "#/components/schemas/ShortLimit"}
        offset: {$ref: "#/components/schemas/Offset"}
        with_total: {$ref: "#/components/schemas/WithTotal"}
        at: {$ref: "#/components/schemas/At"}
        max_score: {type: integer, minimum: 0, maximum: 9007199254740991, description: Only plays that score no more.}
        unique: {$ref: "#/components/schemas/Unique"}
        rank_by: {$ref: "#/components/schemas/RankBy"}
        notation: {$ref: "#/components/schemas/Notation"}
        bag: {$ref: "#/components/schemas/Bag"}
    AnalyzeRequest:
      type: object
      description: Needs `rack`, a `cgp` that has one, `game` or `gcg`. No `board` is an empty one.
      additionalProperties: false
      properties:
        board: {$ref: "#/components/schemas/Board"}
        rack: {$ref: "#/components/schemas/RackOrNone"}
        cgp: {$ref: "#/components/schemas/Cgp"}
        lower_case: {$ref: "#/components/schemas/LowerCase"}
        upper_case: {$ref: "#/components/schemas/UpperCase"}
        min_rating: {$ref: "#/components/schemas/MinRating"}
        with: {$ref: "#/components/schemas/With"}
        brief: {$ref: "#/components/schemas/Brief", description: "Give only each move's `notation`, `score`, `leave`, `offensive` and what it was ranked by, and no `after`."}
        offensive: {$ref: "#/components/schemas/Offensive"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
        bag: {$ref: "#/components/schemas/Bag"}
        scores:
          type: array
          description: The mover's and the opponent's. By default the CGP's, or else level.
          minItems: 2
          maxItems: 2
          items: {type: integer, minimum: -1000000000000, maximum: 1000000000000}
        scoreless_turns: {type: integer, minimum: 0, maximum: 1000, description: "How many there have been in a row. By default the CGP's, or else 0."}
        turns_left: {type: integer, minimum: 1, maximum: 2, description: "Under `last_turns` with an empty bag: 1 if this is the game's last turn."}
        opponent_rack: {$ref: "#/components/schemas/Rack", description: Tiles known to be on it.}
        effort: {$ref: "#/components/schemas/Effort"}
        plays: {type: array, maxItems: 20, items: {$ref: "#/components/schemas/Play"}, description: Moves to be weighed as well.}
        limit: {$ref: "#/components/schemas/AnalysisLimit"}
        seed: {$ref: "#/components/schemas/Seed"}
        game: {$ref: "#/components/schemas/SavedGame", description: In place of a position. Only what the mover could know is used.}
        gcg: {$ref: "#/components/schemas/Gcg"}
        turn: {$ref: "#/components/schemas/TurnNumber"}
        notation: {$ref: "#/components/schemas/Notation"}
    BatchRequest:
      type: object
      additionalProperties: false
      required: [requests]
      properties:
        requests:
          type: array
          description: Each is as for `/solve`.
          maxItems: 100
          items: {$ref: "#/components/schemas/SolveRequest"}
          x-checked-one-by-one: true
        notation: {$ref: "#/components/schemas/Notation", description: For the requests that name none.}
    CheckRequest:
      type: object
      additionalProperties: false
      required: [play]
      properties:
        board: {$ref: "#/components/schemas/Board"}
        rack: {$ref: "#/components/schemas/RackOrNone"}
        cgp: {$ref: "#/components/schemas/Cgp"}
        lower_case: {$ref: "#/components/schemas/LowerCase"}
        upper_case: {$ref: "#/components/schemas/UpperCase"}
        min_rating: {$ref: "#/components/schemas/MinRating"}
        with: {$ref: "#/components/schemas/With"}
        game: {$ref: "#/components/schemas/SavedGame", description: In place of a position.}
        gcg: {$ref: "#/components/schemas/Gcg"}
        turn: {$ref: "#/components/schemas/TurnNumber"}
        offensive: {$ref: "#/components/schemas/Offensive"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
        play: {$ref: "#/components/schemas/Play"}
        bag: {$ref: "#/components/schemas/Bag"}
        rank_by: {type: string, enum: [score, equity], description: Also rank the move among all that the rack has.}
        scores:
          type: array
          description: The mover's and the opponent's. With them and an empty bag, a legal move's answer has `endgame`.
          minItems: 2
          maxItems: 2
          items: {type: integer, minimum: -1000000000000, maximum: 1000000000000}
        scoreless_turns: {type: integer, minimum: 0, maximum: 1000, description: "With `scores`: as for `/analyze`."}
        turns_left: {type: integer, minimum: 1, maximum: 2, description: "With `scores`: as for `/analyze`."}
        notation: {$ref: "#/components/schemas/Notation"}
    GameRequest:
      type: object
      description: Needs one of `players`, `game` and `gcg`.
      additionalProperties: false
      properties:
        players: {$ref: "#/components/schemas/Players", description: Their names start a new game. It needs `seed`.}
        seed: {$ref: "#/components/schemas/Seed", description: "Decides every draw, so keep it secret. A new game needs one, and so does playing on in a record that has none."}
        challenge_rule: {$ref: "#/components/schemas/ChallengeRule"}
        game: {$ref: "#/components/schemas/SavedGame"}
        gcg: {$ref: "#/components/schemas/Gcg"}
        offensive: {$ref: "#/components/schemas/OffensiveIfAsked"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
        play_from: {type: integer, minimum: 0, maximum: 2000, description: "Goes back to before the turn of this number, ahead of any `action`. An imported game gets whole racks: the tiles that its record tells, and others at random."}
        action: {$ref: "#/components/schemas/Action"}
        lower_case: {$ref: "#/components/schemas/LowerCase"}
        upper_case: {$ref: "#/components/schemas/UpperCase"}
        with_gcg: {$ref: "#/components/schemas/WithGcg"}
        with_views: {$ref: "#/components/schemas/WithViews"}
        notation: {$ref: "#/components/schemas/Notation"}
    ReviewRequest:
      type: object
      description: Needs one of `game` and `gcg`.
      additionalProperties: false
      properties:
        game: {$ref: "#/components/schemas/SavedGame"}
        gcg: {$ref: "#/components/schemas/Gcg"}
        min_rating: {$ref: "#/components/schemas/MinRating"}
        offensive: {$ref: "#/components/schemas/OffensiveIfAsked"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
        effort: {$ref: "#/components/schemas/ReviewEffort"}
        seed: {$ref: "#/components/schemas/Seed"}
        player: {type: integer, minimum: 0, maximum: 7, description: Review only this player's turns.}
        offset: {$ref: "#/components/schemas/Offset"}
        limit: {type: integer, minimum: 1, maximum: 10000, description: How many turns to review. By default all.}
        notation: {$ref: "#/components/schemas/Notation"}
    BoardRequest:
      type: object
      additionalProperties: false
      properties:
        board: {$ref: "#/components/schemas/Board"}
        rack: {$ref: "#/components/schemas/RackOrNone"}
        cgp: {$ref: "#/components/schemas/Cgp"}
        lower_case: {$ref: "#/components/schemas/LowerCase"}
        upper_case: {$ref: "#/components/schemas/UpperCase"}
        min_rating: {$ref: "#/components/schemas/MinRating"}
        offensive: {$ref: "#/components/schemas/Offensive"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
        notation: {$ref: "#/components/schemas/Notation"}
        fallback: {$ref: "#/components/schemas/Fallback"}
    Fallback:
      type: object
      description: The list and the game for a `cgp` that names none. With it, a list that is not served gives way to one in the CGP's language, and the CGP's size may choose the game.
      additionalProperties: false
      properties:
        wordlist: {type: string, minLength: 1, maxLength: 255}
        ruleset: {type: string, minLength: 1, maxLength: 255}
    ScreenshotRequest:
      type: object
      additionalProperties: false
      required: [image]
      properties:
        image: {type: string, contentEncoding: base64, description: "The picture, in base64 or as a `data:` URL. The library also takes its bytes."}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice", description: "The game in the picture. By default, the served one in the list's language that fits it."}
        notation: {$ref: "#/components/schemas/Notation"}
    DrawRequest:
      type: object
      additionalProperties: false
      required: [seed]
      properties:
        seed: {$ref: "#/components/schemas/Seed"}
        racks: {type: array, minItems: 1, maxItems: 8, items: {$ref: "#/components/schemas/Rack"}, description: "What each player holds. They override any in `cgp`."}
        rack: {$ref: "#/components/schemas/RackOrNone", description: "The one rack to fill, in place of `racks`, so that an `after` can be sent here."}
        set_aside:
          $ref: "#/components/schemas/Rack"
          description: Tiles being exchanged. They are not drawn now, and count as in the bag afterwards.
        board: {$ref: "#/components/schemas/Board"}
        cgp: {$ref: "#/components/schemas/Cgp"}
        lower_case: {$ref: "#/components/schemas/LowerCase"}
        upper_case: {$ref: "#/components/schemas/UpperCase"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
        notation: {$ref: "#/components/schemas/Notation"}
        min_vowels: {type: integer, minimum: 0, maximum: 16, description: "For duplicate play: a rack with fewer goes back whole, and is drawn again. A blank or a Y counts as a vowel or as a consonant."}
        min_consonants: {type: integer, minimum: 0, maximum: 16, description: "The same, for consonants."}
    GridScanRequest:
      type: object
      additionalProperties: false
      properties:
        grid: {$ref: "#/components/schemas/Grid"}
        min: {$ref: "#/components/schemas/ShortestGridWord"}
        readings: {$ref: "#/components/schemas/Readings"}
        longest: {$ref: "#/components/schemas/Longest"}
        min_rating: {$ref: "#/components/schemas/MinRating"}
        offensive: {$ref: "#/components/schemas/Offensive"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
    GridTraceRequest:
      type: object
      additionalProperties: false
      required: [grid]
      properties:
        grid: {$ref: "#/components/schemas/Board", description: "Written like a board, in any case, up to 32 by 32. A cell may hold several letters, as `[QU]`."}
        min: {$ref: "#/components/schemas/ShortestTracedWord"}
        limit: {$ref: "#/components/schemas/LongLimit"}
        offset: {$ref: "#/components/schemas/Offset"}
        min_rating: {$ref: "#/components/schemas/MinRating"}
        with: {$ref: "#/components/schemas/With"}
        offensive: {$ref: "#/components/schemas/Offensive"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
    FillRequest:
      type: object
      description: Needs `grid`, `size` or `near`.
      additionalProperties: false
      properties:
        grid: {$ref: "#/components/schemas/Board", description: "Rows, up to 32 by 32. `#` is a block, `.` is empty, and a letter stays. A run that is given whole need not be in the list."}
        size: {type: integer, minimum: 4, maximum: 21, description: "Make the blocks too, as newspapers do, with half-turn symmetry, all cells connected, every run 3 or longer, and at most a fifth of the cells blocks. A 15 by 15 grid has at most 78 words, and four or more of 8 letters or longer."}
        theme:
          description: Words or phrases that must be in the grid, as a list or with commas between. They need not be in the word list.
          oneOf:
            - {type: array, maxItems: 16, items: {type: string, maxLength: 200}}
            - {type: string, maxLength: 200}
        near: {$ref: "#/components/schemas/Board", description: "An earlier fill of the same size, of which as few words as possible change, or a few more to avoid rare ones. With no `grid`, its blocks stay."}
        min_rating: {$ref: "#/components/schemas/Rating", description: Only words that are rated so high.}
        effort: {$ref: "#/components/schemas/Effort"}
        seed: {$ref: "#/components/schemas/Seed", description: Another seed gives another fill.}
        at: {$ref: "#/components/schemas/RunAt"}
        limit: {$ref: "#/components/schemas/LongLimit", description: The most `options` to list.}
        offset: {$ref: "#/components/schemas/Offset"}
        clues: {type: object, maxProperties: 1000, propertyNames: {maxLength: 200}, additionalProperties: {type: string, maxLength: 1000}, description: "Your own clues as plain text, by word. Those for words that are not in the fill are ignored."}
        title: {type: string, maxLength: 1000, description: For the puzzle's file.}
        author: {type: string, maxLength: 1000, description: For the puzzle's file.}
        copyright: {type: string, maxLength: 1000, description: For the puzzle's file.}
        notes: {type: string, maxLength: 10000, description: For the puzzle's file.}
        with_ipuz: {$ref: "#/components/schemas/WithIpuz"}
        with_puz: {$ref: "#/components/schemas/WithPuz"}
        offensive: {$ref: "#/components/schemas/OffensiveIfAsked"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
    GridPlaceRequest:
      type: object
      additionalProperties: false
      required: [block, col]
      properties:
        block: {$ref: "#/components/schemas/Block"}
        col: {$ref: "#/components/schemas/Index", description: "The column of the first letter, from 0."}
        direction: {$ref: "#/components/schemas/BlockDirection"}
        row: {$ref: "#/components/schemas/Index", description: "Where to put the first letter. Without it, the block falls."}
        gravity: {$ref: "#/components/schemas/Gravity"}
        next_block: {$ref: "#/components/schemas/Block", description: The block that must still fit for the game to go on.}
        grid: {$ref: "#/components/schemas/Grid"}
        min: {$ref: "#/components/schemas/ShortestGridWord"}
        readings: {$ref: "#/components/schemas/Readings"}
        longest: {$ref: "#/components/schemas/Longest"}
        min_rating: {$ref: "#/components/schemas/MinRating"}
        offensive: {$ref: "#/components/schemas/Offensive"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
    GridSolveRequest:
      type: object
      additionalProperties: false
      required: [block]
      properties:
        block: {$ref: "#/components/schemas/Block"}
        gravity: {$ref: "#/components/schemas/Gravity"}
        limit: {$ref: "#/components/schemas/LongLimit"}
        offset: {$ref: "#/components/schemas/Offset"}
        grid: {$ref: "#/components/schemas/Grid"}
        min: {$ref: "#/components/schemas/ShortestGridWord"}
        readings: {$ref: "#/components/schemas/Readings"}
        longest: {$ref: "#/components/schemas/Longest"}
        min_rating: {$ref: "#/components/schemas/MinRating"}
        offensive: {$ref: "#/components/schemas/Offensive"}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}

    # Codes. Each list is inside an allOf, where openapi-typescript names its codes while
    # openapi-python-client keeps a string. As an enum, a later release's code would make it raise.

    ErrorCode:
      type: string
      description: |
        A code is kept for good, and a later release may add more. Only start-up, the command and
        the library give `invalid_file` and `invalid_setting`.
      allOf:
        - enum: [
            invalid_json, invalid_request, unauthorized, not_found, method_not_allowed,
            request_timeout, length_required, too_large, url_too_long, headers_too_large,
            unsupported_encoding, over_budget, answer_too_large,
            unknown_wordlist, unknown_ruleset, invalid_ruleset, needs_ruleset, invalid_wordlist, wordlist_mismatch,
            unknown_letter, not_one_tile, unpaired_bracket, wrong_length,
            wrong_size, blocked_square, too_many_blanks, rack_too_long, no_rack, off_board,
            invalid_cgp, unsupported_operation, invalid_play, invalid_image, no_board,
            invalid_pattern, invalid_guess, min_above_max, no_ratings, no_bases, no_wheel, no_bee,
            no_run, theme_does_not_fit,
            no_leave_values, not_unseen, game_over, illegal_play,
            invalid_game, invalid_gcg, too_few_tiles, not_two_players, off_grid, occupied,
            internal_error, overloaded, unavailable, invalid_file, invalid_setting,
          ]
    WarningCode:
      type: string
      description: A code is kept for good, and a later release may add more.
      allOf:
        - enum: [
            lower_case_as_tiles, lower_case_as_blanks, too_many_copies, disconnected,
            unknown_operation, separate_tiles, pattern_trimmed, exchange_not_allowed,
            cgp_racks_ignored, borrowed_leaves, unreadable_operation,
            borrowed_chances, opponent_rack_unused, opponent_rack_filled, turns_left_assumed,
            not_words, lower_case_by_rack, incomplete_cgp, misscored, wrong_total, racks_dealt,
            not_a_regex, no_offensive_marks, wrong_rack, leftovers_added, short_rack, other_language,
            phony_on_board, short_row, one_row, lone_q, digits_in_pattern, by_tiles, too_many_answers,
            other_wordlist, many_words,
          ]
    ReasonCode:
      type: string
      description: Why a move is illegal. A code is kept for good, and a later release may add more.
      allOf:
        - enum: [
            off_board, occupied, blocked, not_in_line, gap, no_tiles, too_short, misses_start,
            not_connected, not_on_rack, invalid_words, exchange_not_allowed,
            game_over, no_challenge, not_your_turn, stale_turn,
          ]

    # Answers

    Problem:
      type: object
      description: RFC 9457.
      required: [status, title, detail, code]
      properties:
        status: {type: integer}
        title: {type: string}
        detail: {type: string, description: "What is wrong, where, and what would be right."}
        code: {$ref: "#/components/schemas/ErrorCode"}
        field: {type: string, description: "The field at fault, if one is."}
    Notice:
      type: object
      required: [code, detail]
      properties:
        code: {$ref: "#/components/schemas/WarningCode"}
        detail: {type: string}
    Warnings: {type: array, items: {$ref: "#/components/schemas/Notice"}}
    Strings: {type: array, items: {type: string}}
    Definition: {type: string, description: "With `with=definition`, if the word has one."}
    Base: {type: string, description: "With `with=definition`, or in a crossword: the word that this is an inflection of."}
    OffensiveMark: {type: boolean, description: "Present, and true, on a word that the list marks as offensive."}
    OffensiveMove: {type: boolean, description: "Present, and true, on a move that makes such a word."}
    Answer:
      type: object
      required: [wordlist, ruleset, warnings]
      properties:
        wordlist: {type: string, description: "`custom` for one that came with the request."}
        ruleset: {type: string, description: "`custom` for one that came with the request."}
        warnings: {$ref: "#/components/schemas/Warnings"}

    Word:
      type: object
      required: [word, length, score]
      properties:
        word: {type: string}
        offensive: {$ref: "#/components/schemas/OffensiveMark"}
        length: {type: integer}
        score: {type: integer, description: "The face value, with blanks at 0 and used only where needed."}
        blanks: {$ref: "#/components/schemas/Strings", description: "The letters that blanks stand for, if any."}
        rating: {type: number}
        definition: {$ref: "#/components/schemas/Definition"}
        base: {$ref: "#/components/schemas/Base"}
        front_hooks: {$ref: "#/components/schemas/Strings", description: With `with=hooks`.}
        back_hooks: {$ref: "#/components/schemas/Strings", description: With `with=hooks`.}
        alphagram: {type: string, description: "With `with=alphagram`, the tiles in order, written as a rack."}
        combinations: {type: integer, description: "With `with=combinations`, how many draws of as many tiles from a full bag spell it, blanks included. It is exact up to 2^53."}
        bee: {type: integer, description: "With `with=bee`, its score in a spelling bee: 1 for four letters, or else its length, and 7 more for a pangram."}
        pangram: {type: boolean, description: "With `with=bee`, whether it has every one of `letters`."}
    WordsAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [total, words]
          not: {required: [brief]}
          properties:
            total: {type: integer, description: "All the matches, whatever the limit."}
            words: {type: array, items: {$ref: "#/components/schemas/Word"}}
    WordAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [word, valid, length, score, anagrams, front_hooks, back_hooks]
          properties:
            word: {type: string}
            offensive: {$ref: "#/components/schemas/OffensiveMark"}
            valid: {type: boolean}
            length: {type: integer}
            score: {type: integer}
            anagrams: {$ref: "#/components/schemas/Strings", description: The other words with the same tiles.}
            front_hooks: {$ref: "#/components/schemas/Strings", description: The letters that make a word in front of it.}
            back_hooks: {$ref: "#/components/schemas/Strings"}
            definition: {type: string}
            base: {type: string, description: The word that this is an inflection of.}
            rating: {type: number}
    AnagramsAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [anagrams, complete]
          properties:
            anagrams:
              type: array
              description: Each set of words once. Fewest words first, then by longest word, then alphabetical.
              items: {$ref: "#/components/schemas/Strings"}
            complete: {type: boolean, description: "False if the limit or the work budget cut the list, or if the letters make over 300,000 words, of which only the longest are then tried."}
    JudgedWord:
      type: object
      required: [word, valid]
      properties:
        word: {type: string}
        definition: {$ref: "#/components/schemas/Definition"}
        base: {$ref: "#/components/schemas/Base"}
        offensive: {$ref: "#/components/schemas/OffensiveMark"}
        valid: {type: boolean}
    JudgeAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [valid, words]
          properties:
            valid: {type: boolean, description: Whether every word is.}
            words: {type: array, items: {$ref: "#/components/schemas/JudgedWord"}, description: In the order given.}

    FeedbackAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [guess, feedback, valid]
          properties:
            guess: {type: string}
            feedback: {type: string, description: "For each letter `g` (right place), `y` (elsewhere) or `.` (no more of it)."}
            valid: {type: boolean, description: Whether the guess is in the list.}
    WeighedGuess:
      type: object
      required: [word, bits, worst, possible]
      properties:
        word: {type: string}
        offensive: {$ref: "#/components/schemas/OffensiveMark"}
        bits: {type: number, description: "The information that its feedback gives, with all answers equally likely."}
        worst: {type: integer, description: The most answers that it can leave.}
        possible: {type: boolean, description: Whether it may be the answer itself.}
    GuessesAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [remaining, guesses]
          properties:
            remaining: {type: integer, description: How many answers fit the feedback.}
            guesses: {type: array, items: {$ref: "#/components/schemas/WeighedGuess"}, description: "By `bits`. A tie goes to a possible answer, and then is alphabetical. With no answer left it is empty."}
    TracedWord:
      type: object
      required: [word, cells, score]
      properties:
        word: {type: string}
        definition: {$ref: "#/components/schemas/Definition"}
        base: {$ref: "#/components/schemas/Base"}
        offensive: {$ref: "#/components/schemas/OffensiveMark"}
        cells: {type: array, items: {$ref: "#/components/schemas/Square"}, description: One path that spells it.}
        score: {type: integer}
    GridTraceAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [total, score, words]
          properties:
            total: {type: integer, description: "All the words, whatever the limit."}
            score: {type: integer, description: Of them all.}
            words: {type: array, items: {$ref: "#/components/schemas/TracedWord"}}
    WheelWord:
      type: object
      required: [word, row, col, direction]
      properties:
        word: {type: string}
        definition: {$ref: "#/components/schemas/Definition"}
        base: {$ref: "#/components/schemas/Base"}
        offensive: {$ref: "#/components/schemas/OffensiveMark"}
        row: {type: integer}
        col: {type: integer}
        direction: {$ref: "#/components/schemas/Direction"}
    WheelAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [letters, grid, words, bonus]
          properties:
            letters: {type: string, description: "Shuffled, and written as a rack."}
            grid: {$ref: "#/components/schemas/Strings", description: "The solved crossword's rows, at most 12 by 12."}
            words: {type: array, items: {$ref: "#/components/schemas/WheelWord"}, description: "Every run in the grid, in reading order. There are at least four, and one uses every letter."}
            bonus: {$ref: "#/components/schemas/Strings", description: "The letters' other words of 3 or more, whatever their rating."}

    BeeWord:
      type: object
      required: [word, bee, pangram]
      properties:
        word: {type: string}
        definition: {$ref: "#/components/schemas/Definition"}
        base: {$ref: "#/components/schemas/Base"}
        bee: {type: integer, description: "Its points: 1 for four letters, or else its length, and 7 more for a pangram."}
        pangram: {type: boolean, description: Whether it has all seven letters.}
    BeeAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [letters, centre, total, words, bonus]
          properties:
            letters: {type: string, description: "All seven, written as a rack. They are in alphabetical order, unless that spells a pangram or something rude."}
            centre: {type: string, description: Written as a rack.}
            total: {type: integer, description: The points of all the `words`.}
            words: {type: array, items: {$ref: "#/components/schemas/BeeWord"}, description: "The 20 to 70 answers that most players would know: the pangrams, and then the rest, longest first."}
            bonus: {$ref: "#/components/schemas/Strings", description: "The other valid words, whatever their rating, shortest first."}

    RatedWord:
      type: object
      required: [word]
      properties:
        word: {type: string}
        definition: {$ref: "#/components/schemas/Definition"}
        base: {$ref: "#/components/schemas/Base"}
        offensive: {$ref: "#/components/schemas/OffensiveMark"}
        rating: {type: number}
    LadderAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [words]
          properties:
            words: {type: array, items: {$ref: "#/components/schemas/RatedWord"}, description: From `start` to `end`.}
    NumberedRun:
      type: object
      required: [number, row, col, direction]
      properties:
        number: {type: integer, description: As it is printed in the run's first cell.}
        row: {type: integer}
        col: {type: integer}
        direction: {$ref: "#/components/schemas/Direction"}
    CrosswordWord:
      allOf:
        - $ref: "#/components/schemas/NumberedRun"
        - $ref: "#/components/schemas/RatedWord"
        - type: object
          properties:
            clue: {type: string, description: "A definition that does not give the word away, if it has one."}
    FillOption:
      allOf:
        - $ref: "#/components/schemas/RatedWord"
        - {type: object, properties: {changes: {type: integer, description: "Only with `near`: how many other words of this fill changed, in the nearest fill that was found with this word."}}}
    StuckRun:
      allOf:
        - $ref: "#/components/schemas/NumberedRun"
        - {type: object, required: [detail], properties: {detail: {type: string, description: One sentence that says what is wrong.}}}
    Ipuz:
      type: object
      description: The puzzle in version 2 of the ipuz format. Saved as JSON, it is an `.ipuz` file.
      required: [version, kind, dimensions, puzzle, solution, clues]
      properties:
        version: {type: string}
        kind: {$ref: "#/components/schemas/Strings"}
        title: {type: string}
        author: {type: string}
        copyright: {type: string}
        notes: {type: string}
        dimensions: {type: object, additionalProperties: {type: integer}}
        puzzle: {type: array, items: {type: array, items: {type: [string, integer, "null"]}}}
        solution: {type: array, items: {type: array, items: {type: [string, "null"]}}}
        clues: {type: object, additionalProperties: {type: array, items: {type: array, items: {type: [integer, string]}}}}
    FillAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [filled, proven, grid, words]
          properties:
            filled: {type: boolean}
            proven: {type: boolean, description: "Whether it is certain that there is no fill. If neither this nor `filled` is true, more effort may find one."}
            grid: {$ref: "#/components/schemas/Strings", description: "The fill, or else the grid that has none."}
            words: {type: array, items: {$ref: "#/components/schemas/CrosswordWord"}, description: "By number, with across before down. It is empty with no fill."}
            stuck: {type: array, items: {$ref: "#/components/schemas/StuckRun"}, description: "Only with no fill: the runs most to blame."}
            options: {type: array, items: {$ref: "#/components/schemas/FillOption"}, description: "Only with `at`: words with which the whole grid was filled, the best rated first. With `near`, those that change least come first."}
            complete: {type: boolean, description: "Only with `at`. False if the limit or the effort cut the `options`."}
            ipuz: {$ref: "#/components/schemas/Ipuz"}
            puz: {type: string, description: "The bytes of a `.puz` file, in base64."}

    ScoredWord:
      type: object
      required: [word, score]
      properties:
        word: {type: string}
        definition: {$ref: "#/components/schemas/Definition"}
        base: {$ref: "#/components/schemas/Base"}
        offensive: {$ref: "#/components/schemas/OffensiveMark"}
        score: {type: integer}
    MoveBase:
      type: object
      description: What every kind of move has.
      required: [notation, score, leave]
      properties:
        notation: {type: string}
        score: {type: integer}
        leave: {type: [string, "null"], description: "The rack after the move, sorted. Null if no rack was given."}
        offensive: {$ref: "#/components/schemas/OffensiveMove"}
        equity: {type: number, description: Only when ranking by it.}
        rank: {type: integer, description: "Only from `/check` with `rank_by`: 1 more than how many moves are strictly better."}
    PlayMove:
      description: Tiles put on the board.
      allOf:
        - $ref: "#/components/schemas/MoveBase"
        - type: object
          required: [type, word, row, col, direction, bingo, tiles, words]
          properties:
            type: {type: string, const: play}
            word: {type: string}
            definition: {$ref: "#/components/schemas/Definition"}
            base: {$ref: "#/components/schemas/Base"}
            row: {type: integer, description: Where the main word starts.}
            col: {type: integer}
            direction: {$ref: "#/components/schemas/Direction"}
            bingo: {type: boolean, description: Whether the score includes a bingo bonus.}
            tiles: {type: array, items: {$ref: "#/components/schemas/Tile"}, description: "The new tiles, in reading order."}
            words: {type: array, items: {$ref: "#/components/schemas/ScoredWord"}, description: "The main word, then each cross-word."}
    ExchangeMove:
      description: Tiles traded for others from the bag.
      allOf:
        - $ref: "#/components/schemas/MoveBase"
        - type: object
          required: [type, exchanged]
          properties:
            type: {type: string, const: exchange}
            exchanged: {type: string, description: The tiles put back.}
    PassMove:
      description: A turn on which nothing is played or exchanged.
      allOf:
        - $ref: "#/components/schemas/MoveBase"
        - type: object
          required: [type]
          properties:
            type: {type: string, const: pass}
    Move:
      description: "`type` says which kind it is."
      oneOf:
        - $ref: "#/components/schemas/PlayMove"
        - $ref: "#/components/schemas/ExchangeMove"
    Turn:
      description: "A move or a pass. `type` says which kind it is."
      oneOf:
        - $ref: "#/components/schemas/PlayMove"
        - $ref: "#/components/schemas/ExchangeMove"
        - $ref: "#/components/schemas/PassMove"
    Prospects:
      type: object
      description: What an analysis says of a move.
      required: [win, spread]
      properties:
        win: {type: number, minimum: 0, maximum: 1, description: "The chance of winning, with a draw as half."}
        win_error: {type: number, description: "The standard error of `win`, where that is an estimate. It covers all that was not proven."}
        spread: {type: number, description: "The mover's expected lead at the end, today's lead included."}
        line: {$ref: "#/components/schemas/Strings", description: "In an endgame, the best play found for both, starting with this move."}
    WeighedPlay:
      allOf: [{$ref: "#/components/schemas/PlayMove"}, {$ref: "#/components/schemas/Prospects"}]
    WeighedExchange:
      allOf: [{$ref: "#/components/schemas/ExchangeMove"}, {$ref: "#/components/schemas/Prospects"}]
    WeighedPass:
      allOf: [{$ref: "#/components/schemas/PassMove"}, {$ref: "#/components/schemas/Prospects"}]
    WeighedMove:
      description: "`type` says which kind it is."
      oneOf:
        - $ref: "#/components/schemas/WeighedPlay"
        - $ref: "#/components/schemas/WeighedExchange"
        - $ref: "#/components/schemas/WeighedPass"
    After:
      type: object
      description: A position, such as the one once a move is made, fit to be sent back.
      required: [board, rack, wordlist, ruleset]
      properties:
        board: {$ref: "#/components/schemas/Strings"}
        rack: {type: [string, "null"]}
        wordlist: {$ref: "#/components/schemas/WordlistChoice"}
        ruleset: {$ref: "#/components/schemas/RulesetChoice"}
        lower_case: {$ref: "#/components/schemas/LowerCase"}
    SolveAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [moves, after]
          properties:
            total: {type: integer}
            moves: {type: array, items: {$ref: "#/components/schemas/Move"}}
            after: {oneOf: [{$ref: "#/components/schemas/After"}, {type: "null"}], description: After the first listed move.}
    AnalyzeAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [method, proven, moves, after]
          properties:
            method: {type: string, enum: [simulation, pre_endgame, endgame]}
            proven: {type: boolean, description: "Whether every `spread` is exact, and no play left out is better. Only an endgame can be."}
            moves:
              type: array
              description: By `win` and then `spread`. A tiny, uncertain edge in `win` may yield to a clear one in `spread`, which is worth at most 0.02 of `win`. A pass is listed only if it is best.
              items: {$ref: "#/components/schemas/WeighedMove"}
            plays: {type: array, items: {$ref: "#/components/schemas/WeighedMove"}, description: "Those of the request, in order. One that proves good enough is in `moves` too."}
            after: {$ref: "#/components/schemas/After", description: After the first listed move.}
            opponent: {$ref: "#/components/schemas/Opponent", description: "Only from a game in which the opponent's last turn was a play or an exchange."}
    Opponent:
      type: object
      description: What the opponent is likely to have kept, going by their last turn.
      required: [kept, leaves]
      properties:
        kept: {type: object, additionalProperties: {type: number}, description: "Each unseen tile's chance of being among those that they kept, with `?` for a blank."}
        leaves: {type: array, items: {$ref: "#/components/schemas/LikelyLeave"}, description: "The likeliest, up to ten."}
    LikelyLeave:
      type: object
      required: [leave, chance]
      properties:
        leave: {type: string}
        chance: {type: number}

    # A brief answer is given under dependentSchemas, which generators of types pass over. So a
    # program that never asks for one need not tell the two kinds apart.

    AnyWordsAnswer: {oneOf: [{$ref: "#/components/schemas/WordsAnswer"}, {$ref: "#/components/schemas/IfBriefWordsAnswer"}]}
    IfBriefWordsAnswer: {type: object, required: [brief], dependentSchemas: {brief: {$ref: "#/components/schemas/BriefWordsAnswer"}}}
    AnySolveAnswer: {oneOf: [{$ref: "#/components/schemas/SolveAnswer"}, {$ref: "#/components/schemas/IfBriefSolveAnswer"}]}
    IfBriefSolveAnswer: {type: object, required: [brief], dependentSchemas: {brief: {$ref: "#/components/schemas/BriefSolveAnswer"}}}
    AnyAnalyzeAnswer: {oneOf: [{$ref: "#/components/schemas/AnalyzeAnswer"}, {$ref: "#/components/schemas/IfBriefAnalyzeAnswer"}]}
    IfBriefAnalyzeAnswer: {type: object, required: [brief], dependentSchemas: {brief: {$ref: "#/components/schemas/BriefAnalyzeAnswer"}}}
    BriefAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - {type: object, required: [brief], properties: {brief: {const: true}}}
    BriefWordsAnswer:
      allOf:
        - $ref: "#/components/schemas/BriefAnswer"
        - type: object
          required: [total, words]
          properties:
            total: {type: integer}
            words: {$ref: "#/components/schemas/Strings"}
    BriefSolveAnswer:
      allOf:
        - $ref: "#/components/schemas/BriefAnswer"
        - type: object
          required: [moves]
          properties:
            total: {type: integer}
            moves: {type: array, items: {$ref: "#/components/schemas/MoveBase"}}
    BriefWeighedMove:
      allOf: [{$ref: "#/components/schemas/MoveBase"}, {$ref: "#/components/schemas/Prospects"}]
    BriefAnalyzeAnswer:
      allOf:
        - $ref: "#/components/schemas/BriefAnswer"
        - type: object
          required: [method, proven, moves]
          properties:
            method: {type: string, enum: [simulation, pre_endgame, endgame]}
            proven: {type: boolean}
            moves: {type: array, items: {$ref: "#/components/schemas/BriefWeighedMove"}}
            plays: {type: array, items: {$ref: "#/components/schemas/BriefWeighedMove"}}
            opponent: {$ref: "#/components/schemas/Opponent"}

    BatchAnswer:
      type: object
      required: [results, warnings]
      properties:
        results:
          type: array
          items: {oneOf: [{$ref: "#/components/schemas/SolveAnswer"}, {$ref: "#/components/schemas/Problem"}, {$ref: "#/components/schemas/IfBriefSolveAnswer"}]}
        warnings: {$ref: "#/components/schemas/Warnings"}
    Reason:
      type: object
      required: [code, detail]
      properties:
        code: {$ref: "#/components/schemas/ReasonCode"}
        detail: {type: string}
    Endgame:
      type: object
      description: How a game with an empty bag stands once a move is made.
      required: [scores, opponent_rack, scoreless_turns]
      properties:
        scores: {type: array, items: {type: integer}, description: "The mover's and the opponent's. With `ending`, the leftover tiles are counted."}
        opponent_rack: {type: string}
        scoreless_turns: {type: integer, description: To send with the opponent's turn.}
        turns_left: {type: integer, description: "Likewise, under `last_turns`."}
        ending: {$ref: "#/components/schemas/GameEnding", description: Only if the move ends the game.}
    LegalVerdict:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [legal, move, after]
          properties:
            legal: {const: true}  # With a type as well, openapi-python-client would not look at it.
            move: {$ref: "#/components/schemas/Turn"}
            rank: {type: integer, description: The move's.}
            equity: {type: number, description: The move's.}
            after: {$ref: "#/components/schemas/After"}
            endgame: {$ref: "#/components/schemas/Endgame"}
    IllegalVerdict:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [legal, reason]
          properties:
            legal: {const: false}
            reason: {$ref: "#/components/schemas/Reason"}
            invalid_words: {$ref: "#/components/schemas/Strings", description: Only if they are the reason.}
            move: {$ref: "#/components/schemas/PlayMove", description: Only with `invalid_words`.}
            after: {$ref: "#/components/schemas/After", description: Only with `invalid_words`.}
            rank: {type: integer, description: The move's.}
            equity: {type: number, description: The move's.}
    CheckAnswer:
      description: "`legal` says which verdict it is."
      oneOf:
        - $ref: "#/components/schemas/LegalVerdict"
        - $ref: "#/components/schemas/IllegalVerdict"
    LastTurn:
      type: object
      description: The game's last turn. If this request made it, a move has all its fields from `/check` too.
      required: [player, type, score]
      properties:
        player: {type: integer}
        type: {$ref: "#/components/schemas/TurnType"}
        score: {type: integer}
        rack: {type: string}
        notation: {type: string}
        leave: {type: string}
        exchanged: {type: string}
        word: {type: string}
        row: {type: integer}
        col: {type: integer}
        direction: {$ref: "#/components/schemas/Direction"}
        bingo: {type: boolean}
        tiles: {type: array, items: {$ref: "#/components/schemas/Tile"}}
        words: {type: array, items: {$ref: "#/components/schemas/ScoredWord"}}
        offensive: {$ref: "#/components/schemas/OffensiveMove"}
        invalid_words: {$ref: "#/components/schemas/Strings", description: Those that a challenge found.}
    GameEnding:
      type: object
      required: [reason, adjustments, leftovers]
      properties:
        reason: {type: string, enum: [went_out, stalled, last_turns, resigned, timeout, challenge]}
        adjustments: {type: array, items: {type: integer}, description: "For each player, the points that the turns' scores lack to make `scores`."}
        leftovers: {$ref: "#/components/schemas/Strings", description: "Each player's leftover tiles, if they were counted."}
    SeenTurn:
      type: object
      required: [player, type, score]
      properties:
        player: {type: integer}
        type: {$ref: "#/components/schemas/TurnType"}
        score: {type: integer}
        notation: {type: string, description: "Of a move. Another player's exchange gives only how many tiles, as `-3`."}
        rack: {type: string, description: Only the viewer's own.}
    View:
      type: object
      description: |
        The game as one player or an onlooker may see it. It is safe to forward whole. While a
        challenge could undo an ending that tells of hidden tiles, `over` is false, `winners` is empty,
        `ending` is null and `scores` lack the leftovers. The next player challenges, or passes to accept.
      required: [board, scores, bag, to_move, over, winners, out, ending, turn, rack, rack_sizes, unseen, history]
      properties:
        board: {$ref: "#/components/schemas/Strings"}
        scores: {type: array, items: {type: integer}}
        bag: {type: integer}
        to_move: {type: integer}
        over: {type: boolean}
        winners: {type: array, items: {type: integer}}
        out: {type: array, items: {type: integer}}
        ending: {oneOf: [{$ref: "#/components/schemas/GameEnding"}, {type: "null"}]}
        turn: {type: integer, description: "How many turns there have been, to send back as `action.turn`."}
        rack: {type: [string, "null"], description: "The viewer's own, or null for onlookers."}
        rack_sizes: {type: array, items: {type: integer}}
        unseen: {type: object, additionalProperties: {type: integer}, description: "Tiles on neither the board nor the viewer's rack, with `?` for blanks."}
        history: {type: array, items: {$ref: "#/components/schemas/SeenTurn"}}
    GameAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [legal, game, board, racks, scores, bag, to_move, over, winners, out, can_challenge, can_exchange, undo_to, cgp, last]
          properties:
            legal: {type: boolean, description: False if the action was illegal.}
            reason: {$ref: "#/components/schemas/Reason"}
            invalid_words: {$ref: "#/components/schemas/Strings", description: Only if they are the reason.}
            game: {$ref: "#/components/schemas/SavedGame"}
            board: {$ref: "#/components/schemas/Strings"}
            racks: {$ref: "#/components/schemas/Strings", description: "Of an imported game that has not been played on, the tiles that are known."}
            scores: {type: array, items: {type: integer}, description: Final once the game is over.}
            bag: {type: integer}
            to_move: {type: integer}
            over: {type: boolean}
            winners: {type: array, items: {type: integer}}
            out: {type: array, items: {type: integer}, description: "The players who have resigned, run out of time, or lost a challenge under `triple`."}
            can_challenge: {type: boolean, description: Whether the player on turn may challenge the last play.}
            can_exchange: {type: boolean, description: Whether the player on turn may exchange.}
            undo_to: {type: array, items: {type: [integer, "null"]}, description: "By player, the `play_from` that undoes their last move or challenge. Null if they have made none, beyond an imported record's."}
            cgp: {type: string, description: "The position, with the mover's rack and score first."}
            last: {oneOf: [{$ref: "#/components/schemas/LastTurn"}, {type: "null"}]}
            ending: {$ref: "#/components/schemas/GameEnding", description: Only once the game is over.}
            views: {type: array, items: {$ref: "#/components/schemas/View"}, description: "Only with `with_views`. One for each player, and a last one for onlookers."}
            gcg: {type: string, description: Only with `with_gcg`.}
    ReviewedMove:
      type: object
      required: [notation, score, leave, equity, bingo]
      properties:
        notation: {type: string}
        score: {type: integer}
        leave: {type: string}
        equity: {type: number}
        bingo: {type: boolean}
        offensive: {$ref: "#/components/schemas/OffensiveMove"}
        win: {type: number, description: Only with `effort`.}
        spread: {type: number, description: Only with `effort`.}
    ReviewReason:
      type: object
      required: [code, detail]
      properties:
        code: {type: string, enum: [phony, missed_bingo, missed_challenge, poor_leave, opens_board, endgame, lower_score]}
        detail: {type: string, description: "One sentence, with its figures."}
    ReviewedTurn:
      type: object
      required: [turn, player, cgp, rack, partial_rack, played, best, alternatives, rank, loss, verdict, reasons]
      properties:
        turn: {type: integer, description: Its place in the game's `turns`.}
        player: {type: integer}
        cgp: {type: string, description: "The position before it, with the mover's rack and no other."}
        rack: {type: string}
        partial_rack: {type: boolean, description: "The record lacks some tiles, so the turn is weighed by equity on the rest, and has no verdict."}
        played: {$ref: "#/components/schemas/ReviewedMove", description: "A play that was taken back has its own `notation`, and the other fields of a pass."}
        best: {$ref: "#/components/schemas/ReviewedMove"}
        alternatives: {type: array, items: {$ref: "#/components/schemas/ReviewedMove"}, description: "Up to three moves, the best first."}
        rank: {type: integer, description: "By equity. With `effort` it is 1 just when the analysis found nothing better."}
        loss: {type: number, description: "In points of equity, or with `effort` of spread. Never below 0."}
        win_loss: {type: number, description: "With `effort`: the chance of winning given up."}
        verdict: {type: [string, "null"], enum: [best, good, inaccuracy, mistake, blunder, null], description: "By `win_loss` if there is one, and otherwise by `loss`. A play that was challenged off is an inaccuracy at best. Null where the rack is not fully known."}
        reasons: {type: array, items: {$ref: "#/components/schemas/ReviewReason"}}
        withdrawn: {type: boolean, description: The play was then challenged off.}
    ReviewedPlayer:
      type: object
      description: Its sums leave out the turns that have no verdict.
      required: [name, turns, unjudged, verdicts, loss, missed_bingos, worst]
      properties:
        name: {type: string}
        turns: {type: integer, description: How many of the answer's `turns` are theirs.}
        unjudged: {type: integer, description: "Those of them with no verdict, and their moves in the whole game that have no rack."}
        verdicts: {type: object, additionalProperties: {type: integer}, description: How many turns had each.}
        loss: {type: number}
        win_loss: {type: number, description: Only with `effort`.}
        missed_bingos: {type: integer, description: Turns on which the best move was a bingo and the played one was not.}
        worst: {type: array, items: {type: integer}, description: "The `turn` of up to three inaccuracies or worse, the worst first."}
    ReviewAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [total, turns, players]
          properties:
            total: {type: integer, description: "How many `turns` there would be with no `offset` or `limit`."}
            turns: {type: array, items: {$ref: "#/components/schemas/ReviewedTurn"}}
            players: {type: array, items: {$ref: "#/components/schemas/ReviewedPlayer"}}
    BoardWord:
      type: object
      required: [word, row, col, direction, valid]
      properties:
        word: {type: string}
        offensive: {$ref: "#/components/schemas/OffensiveMark"}
        row: {type: integer}
        col: {type: integer}
        direction: {$ref: "#/components/schemas/Direction"}
        valid: {type: boolean}
    Anchor:
      type: object
      description: An empty square where a play can attach, and the letters that leave a word in the other direction.
      required: [row, col, across, down]
      properties:
        row: {type: integer}
        col: {type: integer}
        across: {$ref: "#/components/schemas/Strings"}
        down: {$ref: "#/components/schemas/Strings"}
    BoardAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [board, rack, words, anchors, unseen, cgp]
          properties:
            board: {$ref: "#/components/schemas/Strings"}
            rack: {type: [string, "null"]}
            words: {type: array, items: {$ref: "#/components/schemas/BoardWord"}}
            anchors: {type: array, items: {$ref: "#/components/schemas/Anchor"}}
            unseen: {type: object, additionalProperties: {type: integer}, description: "Tiles on neither the board nor the rack, with `?` for blanks."}
            cgp: {type: string}
            position: {$ref: "#/components/schemas/After", description: Only with `fallback`.}
            scores: {type: array, items: {type: integer}, description: "Only with `fallback`: the CGP's, the mover's first."}
            scoreless_turns: {type: integer, description: "Only with `fallback`: the CGP's."}
    Doubt:
      type: object
      description: A square, or else a place on the rack, that a person should check.
      required: [letters, detail]
      properties:
        row: {type: integer}
        col: {type: integer}
        rack: {type: integer, description: "The place on the rack, from 0."}
        letters: {$ref: "#/components/schemas/Strings", description: "The tiles that it may be, if any can be told. The first is the one that was read."}
        detail: {type: string}
    ScreenshotAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [position, doubts]
          properties:
            position: {$ref: "#/components/schemas/After", description: "Blanks on the board are in lower case, and the rack is in the picture's order. If the premium squares are not the game's own, `ruleset` has `extends` and `layout`."}
            doubts: {type: array, items: {$ref: "#/components/schemas/Doubt"}}
    DrawAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - type: object
          required: [racks, bag]
          properties:
            racks: {$ref: "#/components/schemas/Strings"}
            bag: {type: integer, description: How many tiles are left in it.}
            over: {type: boolean, description: "With `min_vowels` or `min_consonants`: whether no rack can have them. If so, nothing was drawn."}
            redrawn: {type: boolean, description: "With those too: whether a rack fell short, and went back."}

    GridWord:
      type: object
      required: [word, reading, cells, score]
      properties:
        word: {type: string}
        offensive: {$ref: "#/components/schemas/OffensiveMark"}
        reading: {$ref: "#/components/schemas/Reading"}
        cells: {type: array, items: {$ref: "#/components/schemas/Square"}, description: "From the first letter, as the grid stood when it cleared."}
        score: {type: integer}
        chain: {type: integer, description: "How many clearings came before it, if any did."}
    GridWords:
      type: object
      required: [words, score]
      properties:
        words: {type: array, items: {$ref: "#/components/schemas/GridWord"}}
        score: {type: integer}
    GridScanAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - $ref: "#/components/schemas/GridWords"
    GridBlocksAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - {type: object, required: [blocks], properties: {blocks: {$ref: "#/components/schemas/Strings"}}}
    GridPlaceAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - $ref: "#/components/schemas/GridWords"
        - type: object
          required: [row, grid, game_over, entry]
          properties:
            row: {type: integer, description: Where the block's first letter landed.}
            grid: {$ref: "#/components/schemas/Strings"}
            game_over:
              type: boolean
              description: Whether `next_block`, or else one letter, no longer fits. After a drop it must fit from the top, and after a `row` anywhere.
            entry:
              type: [integer, "null"]
              description: The column where `next_block`, or else one letter, comes in across at the middle of the top. Null if it cannot, which puts a player out in a room.
    Drop:
      allOf:
        - $ref: "#/components/schemas/GridWords"
        - type: object
          required: [placement, row]
          properties:
            placement:
              type: object
              description: Fields for `/grid/place`.
              required: [col, direction]
              properties:
                col: {type: integer}
                direction: {$ref: "#/components/schemas/Direction"}
            row: {type: integer, description: Where the block's first letter would land.}
    GridSolveAnswer:
      allOf:
        - $ref: "#/components/schemas/Answer"
        - {type: object, required: [moves], properties: {moves: {type: array, items: {$ref: "#/components/schemas/Drop"}}}}

    LinesByReason:
      type: object
      required: [reason, count, examples]
      properties:
        reason: {type: string}
        count: {type: integer}
        examples:
          type: array
          items: {type: object, required: [line, text], properties: {line: {type: integer}, text: {type: string}}}
    Report:
      type: object
      description: How the list's file was read.
      required: [shape, encoding, kept, folded, skipped, folded_by_reason, skipped_by_reason, notes]
      properties:
        shape: {type: string, enum: [words, definitions, rated, table]}
        encoding: {type: string}
        kept: {type: integer}
        folded: {type: integer, description: Kept words that lost an accent or had a letter spelled out.}
        skipped: {type: integer}
        folded_by_reason: {type: array, items: {$ref: "#/components/schemas/LinesByReason"}}
        skipped_by_reason: {type: array, items: {$ref: "#/components/schemas/LinesByReason"}}
        notes: {$ref: "#/components/schemas/Strings"}
    WordlistSummary:
      type: object
      required: [name, description, language, ruleset, rulesets, words, checksum, has_definitions, has_bases, has_ratings, has_offensive_marks, familiar, credits, report]
      properties:
        name: {type: string}
        description: {type: string}
        language: {type: string}
        ruleset: {type: string, description: "The default for this list, or `custom` if it has only an alphabet."}
        rulesets: {$ref: "#/components/schemas/Strings", description: The served rulesets that it can be played under.}
        words: {type: integer}
        checksum: {type: string, description: "SHA-256 of the words in lower case, sorted, one a line."}
        has_definitions: {type: boolean}
        has_bases: {type: boolean, description: Whether it says which words are inflections.}
        has_ratings: {type: boolean}
        has_offensive_marks: {type: boolean, description: "Whether its offensive words are marked, by its own file or by its language."}
        familiar: {type: [number, "null"], description: "The rating from which most people know a word, if the list says."}
        credits: {$ref: "#/components/schemas/Strings", description: Its sources and their licences. Show them in an app that uses the list.}
        report: {$ref: "#/components/schemas/Report"}
    WordlistsAnswer:
      type: object
      required: [wordlists, default, warnings]
      properties:
        default: {type: string, description: The list for a request that names none.}
        wordlists: {type: array, items: {$ref: "#/components/schemas/WordlistSummary"}}
        warnings: {$ref: "#/components/schemas/Warnings"}
    RulesetSummary:
      type: object
      required: [name, description, language, rows, cols, rack_size, tile_count]
      properties:
        name: {type: string}
        description: {type: string}
        language: {type: string}
        rows: {type: integer}
        cols: {type: integer}
        rack_size: {type: integer}
        tile_count: {type: integer}
    RulesetsAnswer:
      type: object
      required: [rulesets, warnings]
      properties:
        rulesets: {type: array, items: {$ref: "#/components/schemas/RulesetSummary"}}
        warnings: {$ref: "#/components/schemas/Warnings"}
