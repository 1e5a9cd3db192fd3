"""Uploaded maps and their pins."""
