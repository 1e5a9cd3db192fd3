"""What a table that uses everything has switched on. The tray needs no switch."""

import os

from benchmarks import receiver
from campaigns.models import Audience, Member, Role
from play.own_rules import examples
from play.own_rules.actions import save_track
from rules.own_rules.definitions import TrackDefinition
from settings.lore.actions import write_article
from settings.vocabulary import ArticleKind
from story.scenes.actions.playing import begin_scene
from story.stage.actions import make_link
from transfer.webhooks import actions as webhooks
from transfer.webhooks.models import Kind

SCENARIO = """\
The party must cross the river before the thaw.

## At the ford

> The water is loud, and someone is waiting on the far bank.

[[Stranger 0]] and [[Stranger 1]] want a toll from [[Hero]]. Spotting the rest takes **Perception, Good**.

- [ ] The toll is a pretext

**Fact:** Slippery stones, -1

## The far bank

A cold camp, and tracks that lead north.
"""


def switch_on(gm: Member) -> None:
    """A track on each sheet and one for the party, a scene from a scenario, and the stage's link."""
    for name in ("sanity", "supplies"):
        definition = examples.tracks(gm.rules)[name]
        assert isinstance(definition, TrackDefinition)
        save_track(gm, definition)
    scenario = write_article(
        gm, name="The crossing", text=SCENARIO, kind=ArticleKind.SCENARIO, audience=Audience.GM
    )
    begin_scene(gm, scenario.pk)
    make_link(gm)


def add_webhooks() -> None:
    """One for each campaign. Call this last, or the server would begin by sending the whole log."""
    for gm in Member.objects.filter(role=Role.GM):
        webhooks.add(gm, kind=Kind.JSON, url=os.environ[receiver.VARIABLE])
