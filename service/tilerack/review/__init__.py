"""Judges the turns of a game, and says why one was worse than the best."""
