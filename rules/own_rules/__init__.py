"""A GM's own rules: tracks and moves, as data in a closed vocabulary."""
