"""What happens at the table."""

import compat  # noqa: F401
