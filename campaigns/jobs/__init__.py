"""Long work that outlives its request: a row in the database, which any thread of any server can take up."""
