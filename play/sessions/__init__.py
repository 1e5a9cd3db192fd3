"""Game sessions: notes, the wrap-up, experience feats and the recap."""
