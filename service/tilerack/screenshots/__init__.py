"""Reading a position from a picture of a game, by what any board looks like.

Nothing here knows an app's colours or where it puts things. `read.py` takes these steps:

1. `decoding.py` refuses what is too large or is no picture, and decodes the rest.
2. `grid.py` fits evenly spaced lines to the picture's edges, and finds the block of squares that
   has the size of a ruleset's board.
3. `faces.py` parts the ink of each square from its colour, and finds the text in its middle.
   `values.py` finds the number in its corner. `shapes.py` compares both with text in open fonts,
   by the directions of their outlines. A square holds a tile if its text is more like a letter
   than like a label (`board.py`).
4. `premiums.py` groups the other squares by colour, and fits the groups to a ruleset's layout. If
   none fits, it reads their labels. The layout and the tiles' values tell which game it is.
5. `rack.py` looks below the board and beside it for a row of equal squares with letters.
6. `witnesses.py` lets the value, the bag and the word list settle a close call, and `pending.py`
   looks for tiles that are laid but not yet played. Whatever stays unsure becomes a doubt.

Importing this package imports neither NumPy nor Pillow, so only those who read pictures pay.
"""
