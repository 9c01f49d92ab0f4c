"""Looking ahead for the move that is most likely to win. `analyze` chooses how."""
