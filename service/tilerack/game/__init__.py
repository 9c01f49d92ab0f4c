"""The rules of crossword games, and the text that players write them in. No I/O."""
