"""Fights, from a prepared encounter to the last wound."""
