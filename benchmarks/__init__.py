"""The benchmark behind `docs/performance.md`. Run it with `scripts/bench`."""
