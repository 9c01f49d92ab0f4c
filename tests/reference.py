"""A move generator that is slow and plainly right: it tries every word on every square.

It shares no code with the product. A board is {(row, col): (letter, is_blank)}, a word is a tuple
of letters, and a move is the sorted tuple of its new (row, col, letter, is_blank).
"""

from collections import Counter
from itertools import product

LETTER_TIMES = {"d": 2, "t": 3, "q": 4}
WORD_TIMES = {"D": 2, "T": 3, "Q": 4}
ACROSS, DOWN = (0, 1), (1, 0)


def all_moves(ruleset, words, board, rack):
    """Every legal move, with its score."""
    layout = ruleset["layout"]
    squares = list(product(range(len(layout)), range(len(layout[0]))))
    free = {(r, c) for r, c in squares if layout[r][c] != "#"} - board.keys()
    start = (ruleset["start"]["row"], ruleset["start"]["col"])
    mirrored = start[0] == start[1] and layout == ["".join(c) for c in zip(*layout, strict=True)]
    directions = [ACROSS] if mirrored and not board else [ACROSS, DOWN]

    moves = {}
    for word, (row, col), (down, across) in product(words, squares, directions):
        spelled = {(row + down * n, col + across * n): letter for n, letter in enumerate(word)}
        new = {square: letter for square, letter in spelled.items() if square not in board}
        if not new or len(new) > len(rack) or not new.keys() <= free:
            continue
        if any(board[square][0] != spelled[square] for square in spelled.keys() - new.keys()):
            continue
        for tiles in ways_to_lay(new, rack):
            after = board | tiles
            runs = {run(after, square, way) for square in tiles for way in (ACROSS, DOWN)}
            runs = [squares for squares in runs if len(squares) > 1]
            touches = (
                any(s in board for squares in runs for s in squares) if board else start in new
            )
            if runs and touches and all(tuple(after[s][0] for s in r) in words for r in runs):
                move = tuple(sorted((*square, *tile) for square, tile in tiles.items()))
                moves[move] = sum(score(r, tiles, after, ruleset) for r in runs)
                moves[move] += ruleset["bingo"].get(str(len(tiles)), 0)
    return moves


def ways_to_lay(letters, rack):
    for blanks in product([False, True], repeat=len(letters)):
        tiles = {s: (letters[s], blank) for s, blank in zip(letters, blanks, strict=True)}
        if Counter("?" if blank else letter for letter, blank in tiles.values()) <= Counter(rack):
            yield tiles


def run(board, square, way):
    (row, col), (down, across) = square, way
    while (row - down, col - across) in board:
        row, col = row - down, col - across
    squares = []
    while (row, col) in board:
        squares.append((row, col))
        row, col = row + down, col + across
    return tuple(squares)


def score(squares, new, board, ruleset):
    values = {tile["letter"]: tile["value"] for tile in ruleset["tiles"]}
    points, times = 0, 1
    for row, col in squares:
        letter, is_blank = board[row, col]
        mark = ruleset["layout"][row][col] if (row, col) in new else "."
        points += (0 if is_blank else values[letter]) * LETTER_TIMES.get(mark, 1)
        times *= WORD_TIMES.get(mark, 1)
    return points * times
