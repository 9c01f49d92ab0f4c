"""What the tiles that a player keeps are worth, and how that is learned."""
