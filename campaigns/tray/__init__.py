"""What waits on a member, on whichever page they are."""
