"""A name and a size, filled by taps or by game time."""
