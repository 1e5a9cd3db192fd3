"""Rolls, owed rolls, and the points spent on them."""
