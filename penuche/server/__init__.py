"""Running the ASGI application: its sockets, its guards, its start and its stop."""
