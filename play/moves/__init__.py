"""A GM's own moves in play: the cost, the roll, the outcome and what comes of it."""
