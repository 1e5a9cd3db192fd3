"""Django's configuration, the root URLs, the ASGI entry and the command line."""

__version__ = "0.1.0"
