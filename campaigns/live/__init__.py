"""Live updates: Server-Sent Events, one stream a page, read from the log."""
