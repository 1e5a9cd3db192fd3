"""Building a character, and the GM's approval."""
