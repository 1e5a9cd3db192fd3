"""Game time, and what falls due as it passes."""
