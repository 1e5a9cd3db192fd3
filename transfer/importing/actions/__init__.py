"""Confirming an import: the only step that changes the campaign."""
