class Refused(ValueError):
    """Something can't be done. The message is for the user: it says why, and how to mend it."""
