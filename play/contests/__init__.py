"""Contests, which are runs of opposed rolls that keep score; and one character helping another."""
