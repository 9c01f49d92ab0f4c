"""Finding moves.

A play lies along one *line*, a row or a column. `position` works out which letters may go on
each empty square, so that from then on a line can be searched with no thought for its neighbours.
The squares that a play's main word covers are its *slot*.

There are two ways to find words, and both hand them to `scoring`, which tries every way to lay the
word with tiles and blanks, and offers each to the `ranking`:

- `walk` follows the GADDAG outwards from each anchor, and finds every word that fits. It is the
  quickest way to find them all.
- `lookup` takes one slot, and asks the anagram index which words each subrack makes with the tiles
  already there. It costs more a word, but can leave out nearly all of them.

When only the top few are wanted, `slots` puts a ceiling on every slot, and `generate` takes them
from the highest down, passing over any that cannot beat the worst move kept. One invariant keeps
this exact: *a bound is never below the rank of a move that it covers*. As ranks have no ties, a
shorter list is always the head of a longer one. `unique` stands before the ranking when each
main word is wanted only once.

Search trees call `position` and `generate`. Python calls `search`, and `writer` prints the result.
"""
