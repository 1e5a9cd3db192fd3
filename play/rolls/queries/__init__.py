"""Rolls, odds and points as one member may know them."""
