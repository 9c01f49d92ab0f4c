"""Judges a position just after a move, before its player draws.

Equity knows nothing of the board. The evaluator says what it misses: how much the mover will gain
from here beyond the worth of the two leaves, and the standard deviation of that. With the lead,
those give the chance of winning, so a leader likes a quiet board and whoever trails a wild one.

`features` describes the position, `network` is the model, and `training/` trains it by self-play.
All sums are of floats in a fixed order, and use no function from the C library but the square
root, so that every machine gives the same answer.
"""
