"""A character as JSON, for the API, imports and world packs."""
