from collections import defaultdict
from collections.abc import Iterator, Sequence
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns import recipients
from campaigns.journal import OpenEntry, after_rows_change
from campaigns.log.cards import Card, on_row_logged
from campaigns.models import Member, Row
from characters.models import Character
from play.rolls.surroundings import Surroundings, on_modifiers_offered, on_surroundings_asked
from play.tracks import marking
from rules.explained import Step
from settings.models import Article, Passage, TableResult
from settings.vocabulary import ArticleKind
from story.scenes.actions import editing, fights, improvising, people, splitting
from story.scenes.actions.playing import after_scene_changes
from story.scenes.models import Scene
from story.scenes.queries import current, screen

#: The kinds of entry in which a GM makes one person by hand, as opposed to importing many.
_BY_HAND = ("character.made", "article.written")

on_row_logged.add(Scene, Card("scenes/parts.html#divider", lambda member, scene: {"name": scene.name}))


def _where(member: Member, character: Character | None) -> current.Whereabouts:
    groups = current.every_group(member.campaign_id)
    holding = (each for each in groups if character and each.holds(character.pk))
    return next(holding, None) or current.own_among(groups, member)


@on_surroundings_asked.add
def those_in_the_scene(member: Member, character: Character | None) -> Surroundings:
    here = _where(member, character)
    return Surroundings(here.readers, here.character_ids)


@recipients.when_recipients_listed.add
def offer_the_scene(member: Member) -> Iterator[recipients.Group]:
    if member.campaign.splits and (players := current.whereabouts(member).readers.players) is not None:
        yield recipients.Group("scene", _("Those in the scene"), players, preselected=True)


@on_modifiers_offered.add
def facts_of_the_scene(member: Member, character: Character | None) -> Iterator[Step]:
    scene = _where(member, character).scene
    for fact in screen.facts(member, scene) if scene else ():
        if fact["holds"] and fact["modifier"]:
            yield Step(fact["name"], fact["modifier"], secret=fact["secret"])


@after_rows_change.add
def follow_people(entry: OpenEntry, rows: Sequence[Row]) -> None:
    for row in rows if entry.actor.is_gm else ():
        if isinstance(row, Character) and not (row.archived or row.is_template):
            _follow_character(entry, row)
        elif isinstance(row, Article) and row.kind == ArticleKind.PERSON and not row.owner_id:
            if (replaced := entry.replaced(row)) is None and entry.row.kind in _BY_HAND:
                people.meet_sheet(entry, row)
            elif replaced and "name" in replaced:
                people.rename_sheet(entry, row, old=replaced["name"])
        elif isinstance(row, TableResult) and entry.row.kind == "table.rolled":
            improvising.file_under_scene(entry, title=row.table, text=row.text)


@after_rows_change.add
def follow_players(entry: OpenEntry, rows: Sequence[Row]) -> None:
    """A latecomer or a borrower is let in to the scene that their character is in."""
    party = (row for row in rows if isinstance(row, Character) and not row.is_npc)
    if entry.campaign.splits and any(
        entry.wrote(each, "status", "owner_id", "borrower_id") for each in party
    ):
        splitting.admit_everyone(entry)


def _follow_character(entry: OpenEntry, character: Character) -> None:
    replaced = entry.replaced(character)
    if replaced and "name" in replaced:
        people.rename_article(entry, character, old=replaced["name"])
    if not character.is_npc:
        return
    if character.in_scene and (replaced is None or "in_scene" in replaced):
        splitting.keep_to_the_scene(entry, character, is_new=replaced is None)
    elif replaced and "in_scene" in replaced:
        entry.keep_lines_to(current.whereabouts(entry.actor).readers)
    if replaced is None and entry.row.kind in _BY_HAND:
        people.meet_article(entry, character)
        if character.in_scene:
            improvising.file_under_scene(entry, title=character.name, character=character)


@after_rows_change.add
def follow_scenarios(entry: OpenEntry, rows: Sequence[Row]) -> None:
    """After `follow_people`, since a new name is written into the links of every scenario."""
    edited: dict[UUID, list[Passage]] = defaultdict(list)
    for row in rows:
        if isinstance(row, Passage) and entry.replaced(row.article) is not None:
            edited[row.article_id].append(row)
    for article_id, passages in edited.items():
        editing.follow_edit(entry, article_id, passages)


@after_rows_change.add
def follow_fights(entry: OpenEntry, rows: Sequence[Row]) -> None:
    if entry.campaign.splits:
        fights.keep_fights_to_their_scenes(entry, rows)


@after_scene_changes.add
def recover_after_a_scene(entry: OpenEntry, here: current.Whereabouts, left: Scene | None) -> None:
    if left:
        marking.period_ended(entry, "scene", among=here.holds)
