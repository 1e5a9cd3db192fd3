"""Setting up and playing fights in tests, through the same actions as the pages."""

from dataclasses import dataclass

from campaigns.actions.undo import undo
from characters.wounds.queries import hurt
from play.fights.actions import declaring, preparing, rolling, roster, rounds
from play.fights.models import Combatant, Fight, Ruling, Strike
from play.fights.queries.board import board
from play.rolls.actions import spending
from play.rolls.models import Roll
from tests.factories import Table

DUEL_RULES = {
    "shields": True,
    "weapon_reach": True,
    "all_out": True,
    "damage_roll": "4dF-limited",
    "graze_roll": True,
}


def armed(table, name, skill=0, *, npc=False, odf=2, ddf=0, traits=None, weapon=None, **fields):
    gear = [{"name": "Spear", "odf": odf, **(weapon or {})}, {"name": "Hides", "ddf": ddf}]
    make = table.npc if npc else table.character
    return make(name, skills={"Spear": skill, **(traits or {})}, gear=gear, **fields)


def duellists(table):
    """The two from the rulebook's five-round duel."""
    snorri = table.character(
        "Snorri",
        attributes={"Strength": 1, "Damage Capacity": 1},
        skills={"Axe": 2},
        gear=[{"name": "Great axe", "odf": 4}, {"name": "Heavy leather", "ddf": 2}],
    )
    brynhild = table.character(
        "Brynhild",
        owner=table.other,
        attributes={"Strength": 2, "Perception": 2},
        skills={"Sword": 1},
        gear=[
            {"name": "Sword", "odf": 3},
            {"name": "Heavy leather", "ddf": 2},
            {"name": "Buckler", "shield": 1},
        ],
    )
    return snorri, brynhild


@dataclass
class Brawl:
    table: Table
    id: object

    @classmethod
    def prepared(cls, table, party, foes, *, structure="simultaneous", **settings):
        fight = preparing.create_fight(table.gm, name="The ford", structure=structure)
        for side, characters in (("Party", party), ("Foes", foes)):
            for character in characters:
                roster.add(table.gm, fight.pk, character=character, side=side)
        if settings:
            rounds.change_fight(table.gm, fight.pk, **settings)
        return cls(table, fight.pk)

    @classmethod
    def started(cls, table, party, foes, **settings):
        brawl = cls.prepared(table, party, foes, **settings)
        rounds.start_fight(table.gm, brawl.id)
        return brawl

    def __getitem__(self, name):
        return Combatant.objects.get(fight=self.id, character__name=name)

    @property
    def fight(self):
        return Fight.objects.get(pk=self.id)

    @property
    def beat(self):
        return self.fight.beat

    @property
    def url(self):
        return self.table.url(f"fights/{self.id}/")

    def controller(self, name):
        owner = self[name].character.owner_id
        return next(
            (each for each in (self.table.player, self.table.other) if each.pk == owner), self.table.gm
        )

    def order(self, name, *, by=None, **changes):
        declaring.declare(by or self.controller(name), self[name].pk, **changes)

    def roll(self, name, total=None):
        rolling.roll(self.controller(name), self[name].pk, beat=self.beat, typed=total)

    def spend_a_point(self, name):
        """As its player would, to raise their latest roll."""
        character = self[name].character
        spending.award_points(self.table.gm, [character.pk], amount=1)
        roll = Roll.objects.filter(character=character).last()
        return spending.shift_roll(self.controller(name), roll.pk, payer_id=character.pk, up=True)

    def exchange(self, **totals):
        """In the order given, so put NPCs first if their dice matter."""
        beat = self.beat
        for name, total in totals.items():
            self.roll(name.replace("_", " "), total)
        return list(
            Strike.objects.filter(exchange__fight=self.id, exchange__beat=beat, exchange__archived=False)
        )

    def initiative(self, want_story=(), **totals):
        typed = {str(self[name].pk): total for name, total in totals.items()}
        rounds.roll_initiative(self.table.gm, self.id, beat=self.beat, typed=typed, want_story=want_story)

    def go_on(self):
        rounds.advance(self.table.gm, self.id, beat=self.beat)

    def undo(self):
        undo(self.table.gm, self.board()["last_entry"])

    def board(self, member=None):
        return board(member or self.table.gm, self.fight)

    @property
    def status(self):
        return self.board()["fight"]["status"]

    @property
    def proposed(self):
        return list(Strike.objects.filter(exchange__fight=self.id, ruling=Ruling.PROPOSED))

    def wounds(self, name):
        return list(hurt(self.table.gm, self[name].character).wounds)
