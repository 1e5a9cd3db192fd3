"""Characters as people type them: `layout` finds the lines, `blocks` gives each to a character."""
