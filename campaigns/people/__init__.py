"""Who is at the table: invitations, members and roles."""
