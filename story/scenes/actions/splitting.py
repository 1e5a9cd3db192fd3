"""Splitting the party, and bringing it together again."""

from collections.abc import Collection, Mapping
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member, UndoBy
from campaigns.models.rows import EVERYTHING
from campaigns.readers import GMS_ONLY
from characters.models import Character
from play.rolls.queries.choices import present_characters
from rules.errors import Refused
from story.scenes.actions.fights import admit_to_fights
from story.scenes.actions.playing import admit, enter, named_scene, written_scene
from story.scenes.models import Focus, Group, Placement
from story.scenes.queries.current import Whereabouts, every_group, whereabouts

MAX_GROUPS = 6


def split_party(
    actor: Member,
    character_ids: Collection[UUID],
    *,
    name: str = "",
    written: tuple[UUID, str] | None = None,
    gm: Member | None = None,
) -> Group:
    """They go to a scene of that name, or to one that is `written`: a scenario's id and a scene's key."""
    with journal(actor, "party.split") as entry:
        require_gm(actor)
        groups, before = every_group(entry.campaign.pk), whereabouts(actor)
        if len(groups) >= MAX_GROUPS:
            raise Refused(_("The party can be in %(most)s scenes at most.") % {"most": MAX_GROUPS})
        leaving = [visible(Character, actor, each) for each in character_ids]
        if all(each.is_npc for each in leaving):
            raise Refused(_("Tick at least one of the party."))
        if groups[0].group is None:
            entry.create(Group)
        group = entry.create(Group, is_apart=True)
        _number_the_change(entry)
        for character in leaving:
            place(entry, character, group)
        _dissolve_empty_groups(entry)
        if gm and gm.is_gm:
            _focus(entry, gm, group)
        there = _whereabouts_of(entry, group)
        scene = written_scene(entry, there, *written) if written else named_scene(entry, there, name)
        if not written and before.scene:
            entry.update(scene, scenario_id=before.scene.scenario_id, position=before.scene.position)
        named = [each for each in leaving if not each.is_npc and not each.is_secret]
        names = ", ".join(each.name for each in named)
        entry.describe(_("The party splits. Going apart: %(names)s.") % {"names": names}, about=named)
        enter(entry, there, scene)
    return group


def move_characters(actor: Member, moves: Mapping[UUID, UUID]) -> None:
    """For each character's id, the id of their group."""
    with journal(actor, "party.moved") as entry:
        require_gm(actor)
        groups = {each.group.pk: each for each in every_group(entry.campaign.pk) if each.group}
        moved = []
        for character_id, group_id in moves.items():
            character, group = visible(Character, actor, character_id), visible(Group, actor, group_id)
            if not groups[group.pk].holds(character.pk):
                place(entry, character, group)
                moved.append((character, group))
        if not moved:
            return
        _number_the_change(entry)
        _dissolve_empty_groups(entry)
        for character, group in moved:
            there = _whereabouts_of(entry, group)
            entry.describe(
                _("%(name)s joins the scene.") % {"name": character}, about=character, **there.audience
            )


def gather_party(actor: Member) -> None:
    """Everyone comes to the scene that this GM is running."""
    with journal(actor, "party.gathered") as entry:
        require_gm(actor)
        main, *apart = every_group(entry.campaign.pk)
        if not (apart and main.group):
            return
        scene = whereabouts(actor).scene or main.scene
        for each in apart:
            if each.group:
                _dissolve(entry, each.group)
        _number_the_change(entry)
        admit_to_fights(entry)
        entry.describe(_("The party is together again."))
        if scene:
            admit(entry, scene, _whereabouts_of(entry, main.group).readers)
            enter(entry, _whereabouts_of(entry, main.group), scene)


def run_group(actor: Member, group_id: UUID) -> None:
    """Turn this GM's screen to another scene. It is no event in the game."""
    with journal(actor, "scene.focused", undo_by=UndoBy.NOBODY) as entry:
        require_gm(actor)
        _focus(entry, actor, visible(Group, actor, group_id))


def place(entry: OpenEntry, character: Character, group: Group) -> None:
    for earlier in Placement.objects.filter(character=character).with_ancestors():
        entry.archive(earlier)
    if group.is_apart:
        entry.create(Placement, group=group, character=character)


def keep_to_the_scene(entry: OpenEntry, npc: Character, *, is_new: bool) -> None:
    """An NPC who comes in while the party is split joins the GM's scene. A new one is known only there."""
    here = whereabouts(entry.actor)
    if here.is_split and here.group:
        place(entry, npc, here.group)
        if is_new and npc.audience == Audience.TABLE:
            entry.update(npc, **here.audience)
        entry.keep_lines_to(here.readers)


def _number_the_change(entry: OpenEntry) -> None:
    """Each writes this one number, so they undo only in order, and nobody ends up in two scenes."""
    entry.update(entry.campaign, splits=entry.campaign.splits + 1)


def _whereabouts_of(entry: OpenEntry, group: Group) -> Whereabouts:
    groups = every_group(entry.campaign.pk)
    return next((each for each in groups if each.group == group), groups[0])


def _dissolve_empty_groups(entry: OpenEntry) -> None:
    """A group that the last of the party has left is over."""
    party = set(present_characters(entry.actor).filter(is_npc=False).values_list("pk", flat=True))
    main, *apart = every_group(entry.campaign.pk)
    if not any(map(main.holds, party)):
        raise Refused(
            _("Somebody has to stay in the first scene. To move everyone, bring the party together.")
        )
    for each in apart:
        if each.group and not any(map(each.holds, party)):
            _dissolve(entry, each.group)
    admit_everyone(entry)


def admit_everyone(entry: OpenEntry) -> None:
    """Each scene and its fight become known to those now in it."""
    for each in every_group(entry.campaign.pk):
        if each.scene:
            admit(entry, each.scene, each.readers)
    admit_to_fights(entry)


def _dissolve(entry: OpenEntry, group: Group) -> None:
    for placement in Placement.objects.filter(group=group).with_ancestors():
        entry.archive(placement)
    entry.archive(group)
    entry.invalidate([EVERYTHING], GMS_ONLY)


def _focus(entry: OpenEntry, gm: Member, group: Group) -> None:
    for earlier in Focus.objects.filter(gm=gm).with_ancestors():
        entry.archive(earlier)
    if group.is_apart:
        entry.create(Focus, group=group, gm=gm)
    entry.invalidate([EVERYTHING], GMS_ONLY)
