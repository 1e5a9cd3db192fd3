"""Character sheets."""

import compat  # noqa: F401
