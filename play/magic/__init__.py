"""Shamans, curses, Tech and Wizardry."""
