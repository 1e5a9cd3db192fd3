"""Tech and Wizardry: worlds, homeworlds, and spells on devices."""
