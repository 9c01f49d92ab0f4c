"""A folder for each puzzle, with its rules and its kernel."""
