"""One campaign as a ZIP file. The format is described in docs/formats.md."""
