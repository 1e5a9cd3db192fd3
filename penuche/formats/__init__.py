"""Templates put fractions into SVG, CSS and number fields, so every language writes them with a point."""
