"""The three kinds of token, and what power and magic tokens buy outside a conflict."""

from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member
from characters.models import Character, Pool, Trait
from characters.pools.actions import change, pool_of
from play.conflicts.models import MagicalFact
from rules.conflicts import Purchase
from rules.errors import Refused
from rules.sheets import TraitKind

POWER, PASSION, MAGIC = "power-tokens", "passion-tokens", "magic-tokens"


def require_conflicts(member: Member) -> None:
    if not member.rules.margin_conflicts:
        raise Refused(
            _("This table doesn't use margin conflicts. The GM can switch them on in the house rules.")
        )


def spend(entry: OpenEntry, character: Character, kind: str, count: int = 1) -> Pool:
    return change(entry, pool_of(entry, character, kind), by=-count)


def has_power(character: Character) -> bool:
    return Pool.objects.filter(character=character, kind=POWER, amount__gt=0).exists()


def buy(actor: Member, character_id: UUID, *, purchase: str, what: str = "") -> None:
    """`what` names the aptitude, or describes the scene or the influence."""
    with journal(actor, "points.bought") as entry:
        require_conflicts(actor)
        character, bought = editable(Character, actor, character_id), Purchase(purchase)
        if bought is not Purchase.MAGIC_TOKEN and not what:
            raise Refused(_("Say what the tokens are for."))
        price = bought.price(actor.rules)
        about: list[Pool | Trait] = [spend(entry, character, POWER, price)]
        if bought is Purchase.MAGIC_TOKEN:
            about.append(change(entry, pool_of(entry, character, MAGIC), by=1))
        elif bought is Purchase.APTITUDE:
            about.append(_raise_aptitude(entry, character, what))
        wording = {
            Purchase.MAGIC_TOKEN: _("%(name)s buys a magic token. Power tokens spent: %(price)s."),
            Purchase.APTITUDE: _("%(name)s raises %(what)s by 1. Power tokens spent: %(price)s."),
            Purchase.SCENE: _("%(name)s sets a scene: “%(what)s”. Power tokens spent: %(price)s."),
            Purchase.INFLUENCE: _("%(name)s buys influence: “%(what)s”. Power tokens spent: %(price)s."),
        }[bought]
        entry.describe(wording % {"name": character, "what": what, "price": price}, about=about)


def establish_fact(actor: Member, *, text: str, character: Character | None = None, worth: int = 0) -> None:
    """It costs the character a magic token. The GM needs none, and says what a fact is worth."""
    with journal(actor, "conflict.fact") as entry:
        require_conflicts(actor)
        if character is None or worth:
            require_gm(actor)
        fact = entry.create(MagicalFact, text=text, worth=worth)
        entry.describe(_("A new magical fact: %(fact)s") % {"fact": fact}, about=fact)
        if character:
            pool = spend(entry, editable(Character, actor, character.pk), MAGIC)
            entry.describe(_("%(name)s spends a magic token.") % {"name": character}, about=pool)


def revise_fact(actor: Member, fact_id: UUID, *, text: str, worth: int) -> None:
    with journal(actor, "conflict.fact") as entry:
        require_gm(actor)
        fact = entry.update(visible(MagicalFact, actor, fact_id), text=text, worth=worth)
        entry.describe(_("A magical fact now reads: %(fact)s") % {"fact": fact}, about=fact)


def strike_fact(actor: Member, fact_id: UUID) -> None:
    with journal(actor, "conflict.fact") as entry:
        require_gm(actor)
        fact = entry.archive(visible(MagicalFact, actor, fact_id))
        entry.describe(_("No longer a magical fact: %(fact)s") % {"fact": fact}, about=fact)


def _raise_aptitude(entry: OpenEntry, character: Character, name: str) -> Trait:
    traits = Trait.objects.visible_to(entry.actor).filter(character=character).with_ancestors()
    known = next((trait for trait in traits if trait.name.casefold() == name.casefold()), None)
    if known is None:
        audience = character.audience_of_numbers
        return entry.create(
            Trait, character=character, kind=TraitKind.SKILL, name=name, level=1, audience=audience
        )
    if known.kind != TraitKind.SKILL:
        raise Refused(_("%(name)s is not an aptitude, so power tokens can't raise it.") % {"name": known})
    return entry.update(known, level=(known.level or 0) + 1)
