"""Accounts, sign-in, tokens and rate limits."""
