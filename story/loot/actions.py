from collections.abc import Mapping
from uuid import UUID

from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access import require_gm, visible
from campaigns.journal import journal
from campaigns.models import Member
from characters import editing
from characters.gear.queries import as_listed
from characters.models import Character, Gear, Pool
from play.possessions import moving
from rules.errors import Refused
from settings.models import Article
from story.loot import queries
from story.loot.models import Haul
from story.scenes.queries.current import whereabouts


class Way(models.TextChoices):
    GEAR = "gear", gettext_lazy("Gear")
    MONEY = "money", gettext_lazy("Money")


def hand_out(
    actor: Member, scenario_id: UUID, key: str, *, taker_id: UUID | None, ways: Mapping[str, str]
) -> None:
    """`ways` names the things to hand out. With no taker they go in the stash."""
    with journal(actor, "loot.handed_out") as entry:
        require_gm(actor)
        scenario = visible(Article, actor, scenario_id)
        taker = visible(Character, actor, taker_id) if taker_id else None
        listed = queries.things_in(actor, scenario, queries.part_of(actor, scenario, key))
        if not (things := [each for each in listed if each.name in ways]):
            raise Refused(_("There is nothing to hand out. Choose Gear or Money for at least one thing."))
        for name, count, is_handed_out in things:
            if is_handed_out:
                raise Refused(_("“%(name)s” has been handed out already.") % {"name": name})
            lot: Gear | Pool
            if ways[name] == Way.MONEY:
                lot = moving.deposit(entry, taker, name, amount=count, reason=_("Loot"))
            else:
                lot = moving.add_gear(
                    entry, taker, {"name": name} | as_listed(name, actor.rules), count=count
                )
            entry.create(Haul, scenario=scenario, key=key, name=name)
            words = {"name": editing.holder_of(lot), "what": moving.lot_in_words(lot, count)}
            text = _("%(name)s receives %(what)s.") % words
            editing.record(entry, text, about=lot)
            moving.send_word(entry, lot, text)
        entry.keep_lines_to(whereabouts(actor).readers)
