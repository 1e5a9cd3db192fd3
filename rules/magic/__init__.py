"""Three systems of magic, which a campaign can use in any combination."""
