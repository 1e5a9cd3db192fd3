"""Starting a campaign from a preset and a world."""
