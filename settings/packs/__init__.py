"""Worlds as folders of readable text: reading, installing and writing them."""
