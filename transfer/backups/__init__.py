"""The whole installation in one file. A backup is a SQLite database, whichever database it came from."""
