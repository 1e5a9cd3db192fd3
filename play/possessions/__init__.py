"""What changes hands: gifts, the party's stash, and the ledger of its money."""
