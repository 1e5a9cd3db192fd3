"""Attributes, skills, gifts, faults, powers and aspects."""
