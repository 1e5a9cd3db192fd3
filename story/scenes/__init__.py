"""Scenes: the GM's screen, a split party, and what is made up on the spot."""
