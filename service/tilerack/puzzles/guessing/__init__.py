"""Guessing a hidden word, as in Wordle."""
