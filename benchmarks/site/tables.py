"""A GM and five players, signed in, with their characters."""

from dataclasses import dataclass
from random import Random
from typing import Any

from django.conf import settings
from django.test import Client

from accounts.models import User
from benchmarks.site import features
from benchmarks.site.prose import prose
from benchmarks.table import Table
from campaigns.actions.founding import found_campaign
from campaigns.journal import journal
from campaigns.models import Member
from characters.documents.reading import create_character
from characters.models import Character, Trait
from rules.presets import preset
from story.stage.queries import link_of

PLAYERS = 5
ATTRIBUTES = ("Strength", "Agility", "Damage Capacity", "Reasoning", "Perception", "Willpower")


@dataclass(frozen=True)
class Seated:
    #: The GM first.
    members: list[Member]
    #: The first player's.
    hero: Character

    @property
    def gm(self) -> Member:
        return self.members[0]

    def described(self, *, fight: object = "") -> Table:
        trait = Trait.objects.get(character=self.hero, name="Spear")
        sessions = [_session_of(member) for member in self.members]
        link = link_of(self.gm)
        assert link
        campaign, stage = str(self.gm.campaign_id), f"/stage/{link.code}/"
        return Table(campaign, sessions, str(self.hero.pk), str(trait.pk), str(fight), stage=stage)


def new_table(number: int, *, traits: int, players: int = PLAYERS) -> Seated:
    users = [User.objects.create(username=f"Person {number}.{seat}") for seat in range(1 + players)]
    gm = found_campaign(users[0], name=f"Table {number}", rules=preset("classic"))
    others = [
        Member.objects.create(campaign=gm.campaign, user=user, name=user.username) for user in users[1:]
    ]
    hero = add_character(gm, "Hero", traits=traits, owner=others[0])
    features.switch_on(gm)
    return Seated([gm, *others], hero)


def crowded_table(*, members: int, traits: int) -> Seated:
    """Every player has a character."""
    seated = new_table(0, traits=traits, players=members - 1)
    for number, player in enumerate(seated.members[2:]):
        add_character(seated.gm, f"Companion {number}", traits=traits, owner=player)
    return seated


def add_character(gm: Member, name: str, *, traits: int, **placing: Any) -> Character:
    generator = Random(name)
    skills = ["Spear", *(f"Skill {number}" for number in range(traits - len(ATTRIBUTES) - 5))]
    document = {
        "name": name,
        "concept": prose(generator, 4),
        "attributes": {each: generator.randint(-1, 2) for each in ATTRIBUTES},
        "skills": {each: generator.randint(-1, 2) for each in skills},
        "gifts": ["Night Vision", "Keen Hearing"],
        "faults": ["Curiosity", "Stubborn"],
        "gear": [
            {"name": "Spear", "odf": 3, "skill": "Spear"},
            {"name": "Hides", "ddf": 1},
            {"name": "Rope"},
        ],
        "notes": prose(generator, 40),
    }
    with journal(gm, "character.made") as entry:
        character = create_character(entry, document, **placing)
        entry.describe(f"{name} joins the story.", about=character)
    return character


def _session_of(member: Member) -> str:
    assert member.user
    client = Client()
    client.force_login(member.user)
    return client.cookies[settings.SESSION_COOKIE_NAME].value
