"""Random tables, rolled in secret."""
