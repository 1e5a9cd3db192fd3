"""Pages that belong to the installation rather than to any campaign."""
