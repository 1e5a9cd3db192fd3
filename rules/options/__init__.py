"""A campaign's choices, in groups. `rules.ruleset` joins them into one `Ruleset`."""
