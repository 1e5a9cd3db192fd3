"""Significant successes, and the experience feats that they earn."""
