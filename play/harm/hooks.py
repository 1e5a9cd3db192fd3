from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.house_rules.effects import on_rules_previewed
from campaigns.models import Member
from characters.models import Character
from characters.queries import in_play
from characters.wounds.models import Wound
from characters.wounds.snapshots import patients_of
from play.harm import consequences
from play.harm.injuries import TREATMENT
from play.rolls.owed import OwedKind, after_owed_roll
from play.rolls.revising import after_roll_revised
from rules.ruleset import Ruleset
from rules.signs import signed
from rules.wounds.systems import wound_system

for kind in consequences.KINDS:
    after_owed_roll.add(kind, OwedKind(consequences.follow, revisable=True, is_action=kind == TREATMENT))
after_roll_revised.add(consequences.follow_again)


@on_rules_previewed.add
def wounds_under_new_rules(gm: Member, old: Ruleset, new: Ruleset) -> Iterator[str]:
    wounded = list(in_play(gm).filter(pk__in=Wound.objects.visible_to(gm).values("character_id")))
    was, will_be = (_states(wounded, rules) for rules in (old, new))
    for character, before, after in zip(wounded, was, will_be, strict=True):
        if before != after:
            words = {"name": character, "before": before, "after": after}
            yield _("%(name)s goes from %(before)s to %(after)s.") % words
    if wounded and old.wounds != new.wounds:
        yield _("Wounds are kept: they return with their system, or you can carry them over on each sheet.")


def _states(characters: list[Character], rules: Ruleset) -> list[str]:
    system, patients = wound_system(rules), patients_of(characters, rules)
    states = ((system.headline(each), system.penalty(each).value) for each in patients.values())
    return [f"{headline} ({signed(penalty)})" if penalty else headline for headline, penalty in states]
