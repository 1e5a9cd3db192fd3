from typing import Any

from django.utils.translation import gettext as _

from campaigns.access import require_gm
from campaigns.house_rules import effects, queries
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member
from rules.presets import PRESETS
from rules.ruleset import Ruleset


def change_rules(actor: Member, **values: Any) -> None:
    """Only the named options change, so two GMs don't overwrite each other's."""
    with journal(actor, "rules.changed") as entry:
        require_gm(actor)
        old = entry.campaign.rules
        new = old.but(**values)
        for change in effects.changes(old, new):
            entry.describe(_("House rule “%(title)s” is now: %(after)s (was: %(before)s).") % vars(change))
        _adopt(entry, new)


def choose_preset(actor: Member, name: str, *, keep_own: bool = False) -> None:
    with journal(actor, "rules.preset") as entry:
        require_gm(actor)
        new = queries.with_preset(entry.campaign.rules, name, keep_own=keep_own)
        if new.stored() != entry.campaign.rules.stored():
            entry.describe(
                _("The house rules are now the %(preset)s preset.") % {"preset": _(PRESETS[name].title)}
            )
            _adopt(entry, new)


def _adopt(entry: OpenEntry, new: Ruleset) -> None:
    old = entry.campaign.rules
    if new.stored() != old.stored():
        entry.update(entry.campaign, house_rules=new.stored())
    for follow in effects.after_rules_change:
        follow(entry, old, new)
