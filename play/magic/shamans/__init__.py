"""Shamans: the trance, and spells of verbs and nouns."""
