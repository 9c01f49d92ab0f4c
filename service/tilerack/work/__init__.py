"""The work budget, and how long work shows its progress and shares the machine."""
