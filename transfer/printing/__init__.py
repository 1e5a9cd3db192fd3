"""Pages made for paper. They fit both A4 and Letter, and show only what their reader may see."""
