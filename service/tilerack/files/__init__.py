"""Reading the files that people keep, as text and as tables."""
