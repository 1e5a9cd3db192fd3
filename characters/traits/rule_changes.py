"""New house rules can change what a trait's name or number means. Say so, and keep the sheets true."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.journal import OpenEntry
from campaigns.models import Audience, Member
from characters.models import Pool, Trait
from characters.pools.actions import pool_of
from characters.pools.kinds import PoolKind
from rules.attributes import attribute_named, is_plain_number, jobs_left_without, starting_level
from rules.ruleset import Ruleset
from rules.sheets import TraitKind

#: Never shown. It holds a character's limit while the campaign has no initiative points.
KEPT_LIMIT = PoolKind("points-limit", gettext_lazy("Limit on initiative points"), used=lambda rules: False)


def warnings(gm: Member, old: Ruleset, new: Ruleset) -> Iterator[str]:
    for name, options in jobs_left_without(old, new).items():
        yield _(
            "%(name)s is no longer an attribute, but these rules still name it: %(rules)s. "
            "Change them too, or it counts as %(baseline)s for whoever lacks it."
        ) % {"name": name, "rules": ", ".join(options), "baseline": new.ladder.name(0)}
    if old.initiative_points and not is_plain_number(old.points_limit_trait, new):
        yield _(
            "%(name)s is no longer a limit on points. Each sheet's number is put away until it is one again."
        ) % {"name": old.points_limit_trait}
    if new.initiative_points and not is_plain_number(new.points_limit_trait, old):
        name = new.points_limit_trait
        if attribute_named(name, old):
            words = {"name": name, "usual": starting_level(name, new)}
            yield _("%(name)s is no longer a level, but a limit on points: %(usual)s as a rule.") % words


def follow(entry: OpenEntry, old: Ruleset, new: Ruleset) -> None:
    for warning in warnings(entry.actor, old, new):
        entry.describe(warning, audience=Audience.GM)
    if old.initiative_points and not is_plain_number(old.points_limit_trait, new):
        for trait in _limits(entry, old):
            _put_away(entry, trait, new)
    if new.initiative_points and not is_plain_number(new.points_limit_trait, old):
        _bring_back(entry, old, new)


def _limits(entry: OpenEntry, rules: Ruleset) -> list[Trait]:
    traits = Trait.objects.filter(campaign=entry.campaign, kind=TraitKind.ATTRIBUTE).with_ancestors()
    return [trait for trait in traits if is_plain_number(trait.name, rules)]


def _put_away(entry: OpenEntry, trait: Trait, new: Ruleset) -> None:
    kept = pool_of(entry, trait.character, KEPT_LIMIT.kind)
    entry.update(kept, amount=max(trait.level or 0, 0), audience=Audience.GM, kept_secret=trait.is_secret)
    if attribute_named(trait.name, new):
        entry.update(trait, level=0)
    else:
        entry.archive(trait)


def _bring_back(entry: OpenEntry, old: Ruleset, new: Ruleset) -> None:
    name = new.points_limit_trait
    pools = Pool.objects.filter(campaign=entry.campaign, kind=KEPT_LIMIT.kind).with_ancestors()
    kept = {pool.character_id: entry.archive(pool) for pool in pools}
    for trait in _limits(entry, new):
        if pool := kept.pop(trait.character_id, None):
            entry.update(
                trait, level=pool.amount, audience=Audience.GM if pool.kept_secret else trait.audience
            )
        elif (trait.level or 0) <= old.ladder.highest:  # Past the ladder's end, it was a number all along.
            entry.update(trait, level=starting_level(name, new))
    entry.create_all(
        Trait(
            character=pool.character,
            kind=TraitKind.ATTRIBUTE.value,
            name=name,
            level=pool.amount,
            audience=Audience.GM if pool.kept_secret else pool.character.audience_of_numbers,
        )
        for pool in kept.values()
        if pool.character
    )
