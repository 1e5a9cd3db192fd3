"""Bringing a game in, taking it out, and putting it on paper."""

import compat  # noqa: F401
