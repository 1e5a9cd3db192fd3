"""Handing out the loot that a scene lists."""
