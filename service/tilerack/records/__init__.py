"""Saved games, and how they are replayed."""
