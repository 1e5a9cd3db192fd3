"""Parts of the fight rules that one engine has replaced. These need no Django."""

from dataclasses import replace

from rules.combat import clashes
from rules.combat.clashes import Clash, Efforts
from rules.combat.engine import Awaiting, Position
from rules.combat.field import Field
from rules.combat.forecast.run import Simulation
from rules.combat.pacing import Progress


def exchange(field: Field, progress: Progress, efforts: Efforts) -> list[Clash]:
    position = Position(field)
    if not field.structure.has_turns:
        return clashes.simultaneous(field, position.bouts, efforts)
    bout = position.attack(field[progress.attacker], field.targets[progress.attacker].attacked_by)
    return [clashes.single(field, bout, efforts)]


class Run(Simulation):
    def simultaneous(self, position: Position) -> None:
        """One round, in the position's structure."""
        number = self.pace.round = max(self.pace.round, 1)
        self.pace = replace(self.pace, structure=position.field.structure, awaiting=Awaiting.ROLLS)
        self.open_round(is_first=False)
        while self.pace.round == number and len(self.sides) > 1:
            self.step()

    alternating = on_points = simultaneous
