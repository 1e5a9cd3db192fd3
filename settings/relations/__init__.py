"""How powers and people stand toward each other, as a drawing and as a table."""
