"""The letter that stands for a name where there is no portrait."""

import re

#: Titles and articles, in each language that a table can have.
_LEADING = re.compile(
    r"(?:(?:the|mrs?|ms|mx|miss|mister|dr|doctor|prof|professor|sir|dame|lord|lady|captain|rev"
    r"|der|die|das|herr|frau|fräulein|doktor"
    r"|el|la|los|las|sr|sra|srta|señor|señora|señorita|doña"
    r"|le|les|mme|mlle|monsieur|madame|mademoiselle|docteur)(?:\.\s*|\s+)|l['’])+(?=[^\W\d_])",
    re.IGNORECASE,
)


def initial_of(name: str) -> str:
    """A title that no name follows is the name."""
    leading = _LEADING.match(name)
    return name[leading.end()].upper() if leading else name[:1]
