"""A scene's facts: those that its text states, and those that the GM adds."""

from uuid import UUID

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from characters.limits import require_room
from rules.errors import Refused
from story.scenes.models import MAX_FACT, MAX_FACT_MODIFIER, Fact, Scene
from story.scenes.outline import Kind, Section
from story.scenes.queries.current import whereabouts
from story.scenes.queries.scenarios import public_words

MAX_FACTS = 20


def add_fact(actor: Member, *, name: str, modifier: int = 0) -> Fact:
    with journal(actor, "scene.fact") as entry:
        require_gm(actor)
        here = whereabouts(actor)
        if here.scene is None:
            raise Refused(_("A fact belongs to a scene. Begin one first."))
        require_room(Fact.objects.filter(scene=here.scene, holds=True), MAX_FACTS)
        fact = entry.create(Fact, scene=here.scene, name=name, modifier=modifier)
        entry.describe(_("In this scene: %(fact)s") % {"fact": fact}, about=fact, **here.audience)
    return fact


def set_fact(actor: Member, fact_id: UUID, *, holds: bool) -> None:
    with journal(actor, "scene.fact") as entry:
        require_gm(actor)
        fact = visible(Fact, actor, fact_id)
        if fact.holds != holds:
            entry.update(fact, holds=holds)
            told = _("In this scene: %(fact)s") if holds else _("No longer so: %(fact)s")
            entry.describe(told % {"fact": fact}, about=fact, **whereabouts(actor).audience)


def state_facts(entry: OpenEntry, scene: Scene, section: Section) -> None:
    """Bring the facts that came from the scene's text into line with it. A secret one is the GM's alone."""
    stated = {each.key: each for each in Fact.objects.filter(scene=scene).exclude(key="").with_ancestors()}
    for part in section.of_kind(Kind.FACT)[:MAX_FACTS]:
        values = {
            "name": Truncator(public_words(part.text, entry.campaign)).chars(MAX_FACT),
            "modifier": max(-MAX_FACT_MODIFIER, min(part.number, MAX_FACT_MODIFIER)),
            "audience": Audience.GM if part.secret else Audience.TABLE,
        }
        if fact := stated.pop(part.key, None):
            entry.update(fact, **values)
        elif values["name"]:
            entry.create(Fact, scene=scene, scenario_id=scene.scenario_id, key=part.key, **values)
    for fact in stated.values():
        entry.archive(fact)
