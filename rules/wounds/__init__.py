"""What damage does to a body. Each way of keeping count is a `WoundSystem` in `systems/`."""
