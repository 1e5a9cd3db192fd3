"""Django's configuration, the root URLs, the ASGI entry and the command line."""

import compat  # noqa: F401

__version__ = "0.1.0"
