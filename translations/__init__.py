"""Keeps the catalogues in `locale/` in step with the source, without GNU gettext. See `docs/languages.md`."""
