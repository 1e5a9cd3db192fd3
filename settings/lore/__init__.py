"""Articles, their secrets and links, the timeline and relations."""
