"""The next session: proposed times, who can come, and the calendar."""
