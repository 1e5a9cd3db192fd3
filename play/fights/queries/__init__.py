"""Fights as one member may see them, in plain values."""
