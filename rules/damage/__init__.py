"""From a winning blow to a proposed wound, with the sum behind it."""
