"""What the opponent is likely to have kept."""
