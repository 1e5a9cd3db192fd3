"""Deleting a campaign or an account, bringing it back, and erasing it once the time for that has passed."""
