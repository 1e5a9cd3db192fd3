"""A GM's own counters, such as Sanity: their values, stages and recovery."""
