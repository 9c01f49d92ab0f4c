"""GCG, the game record that other programs read and write."""
