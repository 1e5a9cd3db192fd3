"""A sheet, the party or a session, as text that other programs take."""
