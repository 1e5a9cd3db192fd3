"""A fight is fetched before the GM check, so that a prepared one looks missing to a player."""
