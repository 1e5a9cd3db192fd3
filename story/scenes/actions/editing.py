"""An edit of a scenario keeps the current scene, the found clues and whatever else came of its parts."""

from copy import copy
from typing import Any
from uuid import UUID

from django.apps import apps

from campaigns.journal import OpenEntry
from campaigns.readers import GMS_ONLY
from settings.models import Passage
from story.scenes import outline
from story.scenes.actions.facts import state_facts
from story.scenes.models import FromScenario, Scene
from story.scenes.queries.current import every_group
from story.scenes.queries.scenarios import outline_from


def follow_edit(entry: OpenEntry, article_id: UUID, changed: list[Passage]) -> None:
    kinds: list[Any] = [model for model in apps.get_models() if issubclass(model, FromScenario)]
    rows = [row for model in kinds for row in model.objects.filter(scenario=article_id).exclude(key="")]
    if not rows:
        return
    passages = list(Passage.objects.filter(article=article_id))
    after = outline_from(passages)
    keys = outline.rekeyed(outline_from(_before(entry, [*passages, *changed])), after)
    # Players can't read a key, so for them nothing has changed.
    with entry.noticed_only_by(GMS_ONLY):
        for row in rows:
            entry.update(row, key=keys.get(row.key, row.key))
            if isinstance(row, Scene) and (position := after.position_of(row.key)) is not None:
                entry.update(row, position=position)
    for scene in (each.scene for each in every_group(entry.campaign.pk)):
        if scene and scene.scenario_id == article_id and (at := after.position_of(scene.key)) is not None:
            state_facts(entry, scene, after.scenes[at])


def _before(entry: OpenEntry, passages: list[Passage]) -> list[Passage]:
    earlier = []
    for passage in {each.pk: each for each in passages}.values():
        if (replaced := entry.replaced(passage)) is not None:
            earlier.append(as_it_was := copy(passage))
            vars(as_it_was).update(
                {name: replaced[name] for name in ("text", "position") if name in replaced}
            )
    return sorted(earlier, key=lambda each: each.position)
