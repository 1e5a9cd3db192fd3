"""Fudge itself, as pure Python: no database, clock or global randomness."""

import compat  # noqa: F401
