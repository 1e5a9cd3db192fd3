"""Fights, as pure functions over frozen snapshots. The table and the forecast both run them."""
