"""The text that players write games in, and pictures of boards."""
