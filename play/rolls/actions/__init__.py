"""What people do with rolls. Each action opens the journal."""
