"""The log: what the journal's entries say, and to whom."""
