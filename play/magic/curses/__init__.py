"""Spells built from parts, and the curses that cling."""
