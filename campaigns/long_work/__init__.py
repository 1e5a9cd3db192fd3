"""How work that takes seconds keeps out of the way of play, whether or not it runs as a job."""
