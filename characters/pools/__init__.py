"""Named counters, of a character or of the whole party."""
