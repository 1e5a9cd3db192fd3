"""A fight run a few thousand times through the same rules as at the table."""
