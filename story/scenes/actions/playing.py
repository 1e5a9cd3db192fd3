"""Going from scene to scene."""

from collections.abc import Callable
from uuid import UUID

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from campaigns.models.rows import audience_matching
from campaigns.readers import Readers
from campaigns.registry import Hook
from rules.errors import Refused
from settings.limits import MAX_NAME
from settings.models import Article, World
from story.scenes.actions.facts import state_facts
from story.scenes.models import Group, Scene
from story.scenes.queries.current import Whereabouts, every_group, whereabouts
from story.scenes.queries.scenarios import outline_of, public_words

BEGUN = "scene.begun"

#: Runs in the entry that changes a group's scene, with the group as it now is and the scene that it left.
after_scene_changes: Hook[Callable[[OpenEntry, Whereabouts, Scene | None], None]] = Hook()


def begin_scene(actor: Member, scenario_id: UUID, key: str = "") -> Scene:
    """One of a scenario's scenes, or with no key its first. Asking for the current one changes nothing."""
    with journal(actor, BEGUN) as entry:
        require_gm(actor)
        here = whereabouts(actor)
        scene = written_scene(entry, here, scenario_id, key)
        enter(entry, here, scene)
    return scene


def name_scene(actor: Member, name: str) -> Scene:
    """A scene that is only a name. It keeps the GM's place in the scenario."""
    with journal(actor, BEGUN) as entry:
        require_gm(actor)
        here = whereabouts(actor)
        scene = named_scene(entry, here, name)
        enter(entry, here, scene)
    return scene


def return_to_scene(actor: Member, scene_id: UUID) -> None:
    with journal(actor, BEGUN) as entry:
        require_gm(actor)
        here, scene = whereabouts(actor), visible(Scene, actor, scene_id)
        if scene.pk in _taken(entry, here):
            raise Refused(_("Others are in that scene now. Bring the party together instead."))
        enter(entry, here, scene)


def end_scene(actor: Member) -> None:
    with journal(actor, "scene.ended") as entry:
        require_gm(actor)
        here = whereabouts(actor)
        if here.group and (left := here.scene):
            entry.update(here.group, scene=None)
            entry.describe(_("The scene ends: %(name)s") % {"name": left}, about=left, **here.audience)
            _announce_change(entry, here.group, left)


def rename_scene(actor: Member, scene_id: UUID, name: str) -> None:
    with journal(actor, "scene.renamed") as entry:
        require_gm(actor)
        scene = visible(Scene, actor, scene_id)
        if scene.name != name:
            entry.update(scene, name=name)
            told = _("The scene is now called %(name)s.") % {"name": name}
            entry.describe(told, about=scene, audience=Audience.GM)


def written_scene(entry: OpenEntry, here: Whereabouts, scenario_id: UUID, key: str) -> Scene:
    scenario = visible(Article, entry.actor, scenario_id)
    written = outline_of(entry.actor, scenario)
    if (position := written.position_of(key) if key else 0) is None:
        raise Refused(_("That scene is no longer in %(name)s.") % {"name": scenario})
    section = written.scenes[position]
    played = Scene.objects.filter(scenario=scenario, key=section.key).exclude(pk__in=_taken(entry, here))
    name = public_words(section.title, entry.campaign) or _("Scene %(number)s") % {"number": position + 1}
    scene = played.first() or entry.create(
        Scene,
        name=Truncator(name).chars(MAX_NAME),
        scenario=scenario,
        key=section.key,
        position=position,
        **here.audience,
    )
    state_facts(entry, scene, section)
    world = World.objects.visible_to(entry.actor).first() or entry.create(World, name=entry.campaign.name)
    entry.update(world, running=scenario)
    return scene


def named_scene(entry: OpenEntry, here: Whereabouts, name: str) -> Scene:
    place = {"scenario_id": here.scene.scenario_id, "position": here.scene.position} if here.scene else {}
    return entry.create(Scene, name=name, **place, **here.audience)


def enter(entry: OpenEntry, here: Whereabouts, scene: Scene) -> None:
    if (left := here.scene) == scene:
        return
    group = entry.update(here.group, scene=scene) if here.group else entry.create(Group, scene=scene)
    admit(entry, scene, here.readers)
    entry.describe(scene.name, card=scene, **here.audience)
    _announce_change(entry, group, left)


def admit(entry: OpenEntry, scene: Scene, newcomers: Readers) -> None:
    """They learn its name and its facts, but none of the lines that were written before they came."""
    entry.update(scene, **audience_matching(scene.own_readers() | newcomers))


def _taken(entry: OpenEntry, here: Whereabouts) -> set[UUID]:
    others = (each for each in every_group(entry.campaign.pk) if each.group != here.group)
    return {each.scene.pk for each in others if each.scene}


def _announce_change(entry: OpenEntry, group: Group, left: Scene | None) -> None:
    now = next(each for each in every_group(entry.campaign.pk) if each.group == group)
    for callback in after_scene_changes:
        callback(entry, now, left)
