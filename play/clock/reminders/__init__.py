"""The GM's notes for a game time, at which an advance stops."""
