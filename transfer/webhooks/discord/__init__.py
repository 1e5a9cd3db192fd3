"""Keeping a Discord channel in step with the log."""
