"""The page that shows one character."""
