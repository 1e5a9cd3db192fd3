"""Choosing a campaign's rules, and the players' reference to them."""
