"""Word ladders."""
