"""Read a word list, compile it, and map the result."""
