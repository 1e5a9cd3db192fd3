"""Who is in the campaign: making, copying, claiming and retiring characters."""
