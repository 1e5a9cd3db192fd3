"""Who's here. The absent are away for the session, so whatever takes the active party leaves them out."""
