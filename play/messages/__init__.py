"""Saying things: to the table, to a group, or in a whisper."""
