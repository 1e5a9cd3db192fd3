"""Margin conflicts."""
