"""What a process keeps of a campaign between requests. Nothing here is ever invalidated by hand."""
