"""The rules of board games such as Scrabble: tiles, rulesets, boards, moves and turns."""
