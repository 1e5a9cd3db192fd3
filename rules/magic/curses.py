"""Spells built from parts: cost = effect + targets + range + duration − props."""

from collections.abc import Iterable
from enum import StrEnum

from pydantic import BaseModel, ConfigDict

from rules.errors import Refused
from rules.explained import Explained, Step
from rules.localising import local_name, name_noop
from rules.ruleset import Ruleset
from rules.sheets import Sheet
from rules.text import gettext as _
from rules.text import gettext_noop
from rules.trait_checks import Rating, rating
from rules.wounds.health import DAY, HOUR

MAX_RITUAL = 3
#: Dancing deals a point this often, in game minutes, and the sixth point fells the dancer if none has.
DANCE_INTERVAL, DANCE_POINTS = 30, 6
#: The Scale of the small animal that a victim becomes when no shape is chosen: about a cat's.
SMALL_ANIMAL_SCALE = -8
BREAKING_WORDS = (name_noop("Break"), name_noop("Magic"))


class Hold(StrEnum):
    """What a spell does to its target while it lasts."""

    NOTHING = "nothing"
    MODIFIER = "modifier"
    BAD_LUCK = "bad-luck"
    DANCING = "dancing"
    SHAPE = "shape"
    SLEEP = "sleep"

    @property
    def symptom(self) -> str:
        """What shows of a hidden curse. It must not give the curse's name away."""
        signs = {"dancing": _("Feet that won't stop"), "shape": _("In a strange body"), "sleep": _("Asleep")}
        return signs.get(self.value, "")


class Prop(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str
    saves: int
    #: Of props that share a slot, only the best counts.
    slot: str = ""


class Spell(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str
    college: str
    realm: str
    effect: int
    targets: int = 0
    range: int = 0
    duration: int = 0
    #: How long it lasts, in game minutes; None is for ever.
    minutes: int | None = None
    props: tuple[Prop, ...] = ()
    hold: Hold = Hold.NOTHING
    modifier: int = 0
    description: str = ""


CURSES = (
    Spell(
        name=gettext_noop("Bad Luck"),
        college=name_noop("Control"),
        realm=name_noop("Spirit"),
        effect=9,
        range=1,
        duration=8,
        minutes=30 * DAY,
        props=(
            Prop(name=gettext_noop("The victim's hair and nails"), saves=6),
            Prop(name=gettext_noop("An unlucky symbol"), saves=1),
        ),
        hold=Hold.BAD_LUCK,
        modifier=-1,
        description=gettext_noop("The rolls that matter go a little worse, and no others do."),
    ),
    Spell(
        name=gettext_noop("Dancing"),
        college=name_noop("Control"),
        realm=name_noop("Body"),
        effect=13,
        range=2,
        duration=5,
        minutes=5 * HOUR,
        props=(
            Prop(name=gettext_noop("The victim's shoe"), saves=6),
            Prop(name=gettext_noop("A silver flute or whistle"), saves=3),
        ),
        hold=Hold.DANCING,
        description=gettext_noop("A point of damage each half hour, until the dancer drops."),
    ),
    Spell(
        name=gettext_noop("Shapeshifting"),
        college=name_noop("Transform"),
        realm=name_noop("Body"),
        effect=11,
        range=4,
        duration=20,
        props=(
            Prop(name=gettext_noop("A small totem"), saves=1, slot="totem"),
            Prop(name=gettext_noop("A totem of gem or precious metal"), saves=3, slot="totem"),
            Prop(name=gettext_noop("A sacrifice of that animal"), saves=3),
            Prop(name=gettext_noop("Cast in its habitat"), saves=1),
        ),
        hold=Hold.SHAPE,
        description=gettext_noop("A small animal's body, Scale and senses; the same mind, and no speech."),
    ),
    Spell(
        name=gettext_noop("Sleeping"),
        college=name_noop("Control"),
        realm=name_noop("Body"),
        effect=12,
        range=2,
        duration=20,
        props=(
            Prop(name=gettext_noop("The victim's pillow or bedding"), saves=5),
            Prop(name=gettext_noop("A sacrifice of a hibernating animal"), saves=3),
            Prop(name=gettext_noop("A golden mask"), saves=4),
        ),
        hold=Hold.SLEEP,
        description=gettext_noop("The victim sleeps, and does not age."),
    ),
)


def cost_of(spell: Spell, props: Iterable[Prop] = (), *, reduction: int = 0) -> Explained[int]:
    best = {prop.slot or prop.name: prop for prop in sorted(props, key=lambda prop: prop.saves)}
    steps = [
        Step(_("Effect"), spell.effect),
        Step(_("Targets"), spell.targets),
        Step(_("Range"), spell.range),
        Step(_("Duration"), spell.duration),
        *(Step(_(prop.name), -prop.saves) for prop in best.values()),
        Step(_("Other reductions"), -reduction),
    ]
    steps.append(Step(_("A spell costs at least 1"), max(1 - sum(step.amount for step in steps), 0)))
    return Explained.sum(*(step for step in steps if step.amount))


def drawn_from_caster(*, cost: int, ritual: int) -> int:
    """A ritual adds to the energy that the caster brings; it doesn't change the cost."""
    return max(cost - ritual, 0)


def shortfall(*, cost: int, energy: int, ritual: int) -> int:
    return max(drawn_from_caster(cost=cost, ritual=ritual) - energy, 0)


def casting_skill(sheet: Sheet, words: Iterable[str], rules: Ruleset) -> Rating:
    return min((rating(sheet, local_name(word), rules) for word in words), key=lambda each: each.level)


def in_words(words: Iterable[str]) -> str:
    """A spell's college and realm: "Break Magic"."""
    return " ".join(map(local_name, words))


def body_traits(rules: Ruleset) -> set[str]:
    """The attributes that belong to a body and its senses, which a new shape replaces."""
    roles = (rules.strength_trait, rules.capacity_trait, rules.infection_trait)
    return {*roles, rules.agility_trait, rules.perception_trait} - {rules.willpower_trait}


def spell_called(name: str, spells: Iterable[Spell]) -> Spell:
    """By its name at this table, or its English one."""
    listed = {_(spell.name): spell for spell in spells}
    known = {spell.name.casefold(): spell for spell in listed.values()}
    known |= {shown.casefold(): spell for shown, spell in listed.items()}
    if name.strip().casefold() not in known:
        raise Refused(
            _("There is no spell called “%(name)s”. Choose from: %(names)s.")
            % {"name": name[:40], "names": ", ".join(listed)}
        )
    return known[name.strip().casefold()]
