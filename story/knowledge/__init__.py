"""What the party has been shown, has found and has met, and who knows which."""
