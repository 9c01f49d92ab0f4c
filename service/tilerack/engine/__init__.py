"""The searches: for words, for moves, and in letter grids."""
