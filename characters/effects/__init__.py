"""States that the GM puts on a character by hand."""
