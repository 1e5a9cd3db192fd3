"""The server's side: Penuche with the baselines' views added, and the campaigns that it is filled with."""
