"""Articles, their secrets and links, and the timeline."""
