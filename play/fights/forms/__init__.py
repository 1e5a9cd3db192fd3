"""Each form drops the fields for rules that the table, or the fight, doesn't use."""
