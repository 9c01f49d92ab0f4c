"""The falling-block game: dealing blocks, placing them and clearing words."""
