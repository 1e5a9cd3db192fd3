"""One module for each kind of consequence that a move can have. See `play.moves.kinds`."""
