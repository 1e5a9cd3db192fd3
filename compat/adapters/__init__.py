"""Thin stand-ins for released names that were replaced. Only the alias table leads here."""
