"""A table with rules of its own, driven through the API."""

from campaigns.actions.undo import undo
from characters.models import Effect
from tests.factories import api_of

SANITY = {
    "name": "Sanity",
    "max": {"base": 6, "trait": "Willpower", "times": 2},
    "stages": [
        {"at": 3, "name": "Shaken", "modifier": -1},
        {"at": 0, "name": "Catatonic", "stops_actions": True},
    ],
    "recovery": [{"amount": 1, "minutes": 1440}],
}
WARD = {
    "name": "Ward of Salt",
    "trait": "Occult Lore",
    "difficulty": 1,
    "cost": {"Sanity": 1},
    "outcomes": [
        {"margin": 0, "text": "The ward holds.", "do": [{"effect": "Warded", "modifier": 1, "minutes": 60}]},
        {"text": "It looks back.", "do": [{"track": "Sanity", "change": "margin"}]},
    ],
}


def always(*do):
    return [{"text": "So be it.", "do": list(do)}]


class Seance:
    def __init__(self, table):
        self.table, self.campaign = table, f"campaigns/{table.campaign.pk}"
        self.ash = table.character(attributes={"Willpower": 1, "Health": 0}, skills={"Occult Lore": 0})
        self.clients = {}

    def client(self, member):
        if member.pk not in self.clients:
            self.clients[member.pk] = api_of(member)
        return self.clients[member.pk]

    def post(self, path, member=None, /, status=200, **body):
        reply = self.client(member or self.table.gm).post(f"/api/v1/{path}", body)
        assert reply.status_code == status, reply.text
        return reply.json()

    def get(self, path, member=None):
        return self.client(member or self.table.gm).get(f"/api/v1/{path}").json()

    def track(self, **definition):
        return self.post(f"{self.campaign}/tracks", **definition)

    def move(self, **definition):
        return self.post(f"{self.campaign}/moves", **definition)

    def tracks(self, character=None, member=None):
        return self.get(f"characters/{(character or self.ash).pk}", member)["tracks"]

    def value(self, track="Sanity", character=None):
        return self.tracks(character)[track]["value"]

    def mark(self, change, track="Sanity", character=None):
        return self.post(f"characters/{(character or self.ash).pk}/tracks", track=track, change=change)

    def use(self, move="Ward of Salt", member=None, /, **body):
        return self.post(f"characters/{self.ash.pk}/moves", member or self.table.player, move=move, **body)

    def roll(self, trait="Occult Lore", **body):
        return self.post(f"characters/{self.ash.pk}/rolls", self.table.player, trait=trait, total=0, **body)

    def wait(self, minutes, **body):
        return self.post(f"{self.campaign}/clock", minutes=minutes, **body)

    def owed(self, character=None):
        return self.get(f"characters/{(character or self.ash).pk}")["owed"]

    def effects(self, character=None):
        return [each.name for each in Effect.objects.filter(character=character or self.ash)]

    def undo(self, entry=None):
        return undo(self.table.gm, (entry or self.table.last_entry()).pk)
