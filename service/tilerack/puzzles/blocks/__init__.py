"""Letter grids, as in falling-block word games."""
