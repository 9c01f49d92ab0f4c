"""What all the searches that look ahead share: what the mover knows, and a game in C."""
