"""Where the GM defines tracks and moves, and players read them."""
