"""A pack's contents beside a campaign's, cut into the parts that an update takes or leaves one by one."""
