"""Experience points and awards by the GM."""
