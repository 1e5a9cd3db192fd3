"""Game worlds (never Django's settings): lore, bestiaries, maps and the packs that ship."""

import compat  # noqa: F401
