"""Accounts, sign-in, tokens and rate limits."""

import compat  # noqa: F401
