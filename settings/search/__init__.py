"""One search over articles, characters and the log."""
