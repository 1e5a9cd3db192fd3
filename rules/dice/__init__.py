"""Ways to throw dice. One description of each gives both the throw and its exact odds."""
