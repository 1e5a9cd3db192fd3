"""A character goes to another player, or a guest, until the session ends.

What a borrower may see and do follows from `Character.holder_paths`.
"""
