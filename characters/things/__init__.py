"""Ships, cars, bases and magic swords: sheets that belong to a character, the party or the GM."""
