"""Dealing and healing damage."""
