"""A fixed cast, and quick ways to put things on its table."""

from dataclasses import dataclass

import factory
from django.test import Client

from accounts.models import User
from accounts.tokens import issue_token
from campaigns import languages
from campaigns.actions.founding import found_campaign
from campaigns.log import reading
from campaigns.models import Campaign, Entry, Member, Role
from characters.models import Character, Gear, Trait
from rules.presets import preset

PASSWORD = "correct horse battery"


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("user {}".format)
    password = factory.django.Password(PASSWORD)


def seat(campaign, name, role=Role.PLAYER):
    return Member.objects.create(campaign=campaign, user=UserFactory(), name=name, role=role)


def browser_of(person, *, htmx=False):
    """A test client signed in as a member or a user; with None, a stranger."""
    client = Client(headers={"HX-Request": "true"} if htmx else None)
    if person:
        client.force_login(getattr(person, "user", person))
    return client


class ApiClient(Client):
    def post(self, path, data=None, content_type="application/json", **extra):
        return super().post(path, {} if data is None else data, content_type, **extra)


def api_of(person):
    token = person and issue_token(getattr(person, "user", person))
    return ApiClient(headers={"Authorization": f"Bearer {token}"} if token else None)


@dataclass
class Table:
    """A campaign with a GM, a player who owns things, and another player."""

    campaign: Campaign
    gm: Member
    player: Member
    other: Member

    @classmethod
    def make(cls, preset_name="classic", /, **rules):
        gm = found_campaign(
            UserFactory(),
            name="The Long Thaw",
            rules=preset(preset_name, **rules),
            language=languages.active(),
        )
        gm.name = "Game Master"
        gm.save()
        return cls(gm.campaign, gm, seat(gm.campaign, "First Player"), seat(gm.campaign, "Second Player"))

    def url(self, path=""):
        return f"/c/{self.campaign.pk}/{path}"

    def use_rules(self, preset_name=None, /, **changes):
        self.campaign.refresh_from_db()
        rules = preset(preset_name, **changes) if preset_name else self.campaign.rules.but(**changes)
        self.campaign.house_rules = rules.stored()
        self.campaign.save(update_fields=["house_rules"])
        for member in (self.gm, self.player, self.other):
            member.campaign = self.campaign

    def add(self, model, **values):
        """A row made behind the journal's back."""
        return model.objects.create(campaign=self.campaign, **values)

    def character(self, name="Ash", *, attributes=None, skills=None, gifts=(), gear=(), **fields):
        """The first player's, unless it is an NPC or is given another `owner`."""
        fields.setdefault("owner", None if fields.get("is_npc") else self.player)
        character = self.add(Character, name=name, **fields)
        for kind, levels in (("attribute", attributes), ("skill", skills), ("gift", dict.fromkeys(gifts))):
            for trait, level in (levels or {}).items():
                self.add(Trait, character=character, kind=kind, name=trait, level=level)
        for item in gear:
            self.add(Gear, character=character, **item)
        return character

    def npc(self, name="Thug", **fields):
        return self.character(name, is_npc=True, **{"in_scene": True} | fields)

    def log(self, member=None):
        """What the log says to a member, newest first."""
        return [entry.text for entry in reading.visible_to(member or self.gm)]

    def last_entry(self):
        return Entry.objects.filter(campaign=self.campaign).latest("number")
