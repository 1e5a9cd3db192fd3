"""Copying from one of a user's campaigns to another: a character, an article, or the rules and world."""
