"""The campaign's home and the screens that stay open during play."""
