"""One module for each dice method. `rules.dice.registry` lists them."""
