"""Keeps released names importable. `aliases.txt` says where each went; `adapters` stand in for the rest.

Every top-level package imports this one for its side effect, and nothing else here is imported.
"""

import sys

from compat.finder import AliasFinder

sys.meta_path.insert(0, AliasFinder())
