"""Looking ahead while there are tiles in the bag."""
