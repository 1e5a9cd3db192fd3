"""The evening between fights: scenes, handouts, what the party knows, and the stage."""

import compat  # noqa: F401
