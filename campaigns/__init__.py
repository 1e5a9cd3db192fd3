"""Campaigns and their members, the journal and its log, visibility, and live updates."""

import compat  # noqa: F401
