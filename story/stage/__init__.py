"""The stage: a screen to leave on a TV, and the link that opens it."""
