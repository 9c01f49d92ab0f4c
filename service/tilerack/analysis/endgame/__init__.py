"""Endgames, where the bag is empty and both racks are known, and the turns just before them.

`search` is alpha-beta, and always plays to the end of the game, so every value is the spread of a
real line of play. What it limits is its width. A node with a `width` of w tries its first 2^w
moves, and hands less width to the later ones. `deepening` searches again more widely until no
move was passed over, and the value is then *proven*.

Four things keep a proof small:

- `store` keeps the plays of each line and rack, so that a node searches only new lines.
- `choices` rules a move out, without making it, if the opponent can go out in a place that it
  does not touch.
- `ordering` prefers, of the moves that look good enough, the one that ends the game soonest.
- A reply that was quick to refute one move is tried against the next, before any others are listed.

`pre_endgame` weighs moves over the ways that the last few tiles may lie, with an endgame for each.
"""
