"""Letter wheels, whose words fill a small crossword."""
