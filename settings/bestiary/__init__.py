"""Creatures that spawn into a scene or a fight."""
