"""A table that has added shipped rule packs, driven through the API."""

from characters.models import Character, Trait
from tests.play.own_rules.seance import Seance

TERRIBLE, POOR, MEDIOCRE, FAIR, GOOD, GREAT, SUPERB = range(-3, 4)
DAY = 24 * 60


class Game(Seance):
    def __init__(self, table, *packs, powers=None, **sheet):
        self.table, self.campaign, self.clients = table, f"campaigns/{table.campaign.pk}", {}
        self.ash = table.character(**sheet)
        for name, level in (powers or {}).items():
            table.add(Trait, character=self.ash, kind="power", name=name, level=level)
        for name in packs:
            self.post(f"{self.campaign}/packs", name=name)
        table.use_rules()

    def cast(self, move, natural, **body):
        return self.use(move, total=natural, **body)

    def moves(self, character=None):
        return [each["name"] for each in self.get(f"characters/{(character or self.ash).pk}/moves")["items"]]

    def stage(self, track):
        return self.tracks()[track]["stage"]

    def sheet(self, character=None):
        return self.get(f"characters/{(character or self.ash).pk}")

    def creature(self, name):
        return Character.objects.get(campaign=self.table.campaign, name=name, is_template=True)

    def rest(self, minutes, activity="rest"):
        self.wait(minutes, activity=activity)

    def resist(self, character, natural):
        (owed,) = self.owed(character)
        return self.post(f"owed/{owed['id']}/roll", total=natural)
