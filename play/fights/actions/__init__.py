"""Everything that changes a fight. The modules beside this package work inside the entries opened here."""
