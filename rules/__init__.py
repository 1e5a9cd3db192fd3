"""Fudge itself, as pure Python: no database, clock or global randomness."""
