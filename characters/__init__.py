"""Character sheets."""
