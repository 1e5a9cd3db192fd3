"""Bringing characters and notes into a campaign: preview, correct, confirm."""
