"""Free text on a sheet."""
