"""Guessing games, traced grids and letter wheels."""
