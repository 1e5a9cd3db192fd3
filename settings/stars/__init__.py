"""The star map and its route planner."""
