"""What 2,000 fights of four against four cost in processor time.

python -m benchmarks.forecast
"""

from time import process_time

from rules.combat.forecast.tally import forecast_sheets
from rules.combat.structures import Structure
from rules.presets import preset
from tests.rules.combat.cast import sheet

SIDES = {
    "Party": [sheet("Hero", n % 3, weapon=2 + n % 2, armour=n % 3) for n in range(4)],
    "Foes": [sheet("Thug", 1, armour=1, is_npc=True)] * 4,
}
CASES = [
    ("classic", Structure.SIMULTANEOUS),
    ("classic", Structure.ALTERNATING),
    ("corebook", Structure.POINTS),
    ("gritty", Structure.SIMULTANEOUS),
    ("gritty", Structure.ALTERNATING),
]

if __name__ == "__main__":
    for name, structure in CASES:
        began = process_time()
        tally = forecast_sheets(preset(name), SIDES, structure=structure)
        print(f"{name}, {structure}: {process_time() - began:.1f} s, {tally.rounds_within(0.5)} rounds")
