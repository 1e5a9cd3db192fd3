"""Draws the shipped worlds' pictures. `art/README.md` says how to use it."""
