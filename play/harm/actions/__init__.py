"""What people do about harm. Each action opens the journal."""
