"""Wounds as they are kept on a sheet."""
