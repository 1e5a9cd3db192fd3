"""What characters do between sessions: a player says, the GM answers, and the clock moves once."""
