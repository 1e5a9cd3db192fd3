"""A curse from when it takes hold until it ends, inside an open journal entry."""

from collections.abc import Sequence

from django.db.models import Q
from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from campaigns.models import Audience, Row
from characters.models import Character, Effect
from play.magic.curses import shapes
from play.magic.curses.terms import Casting
from play.magic.models import Curse
from play.rolls import owed
from rules.errors import Refused
from rules.magic.curses import DANCE_INTERVAL, Hold
from rules.sheets import Scope
from rules.wounds.health import DAY

CURSE = "curse"
BREAKING, STRUGGLING = "break-curse", "resist-curse"


def lay(entry: OpenEntry, casting: Casting, victim: Character) -> None:
    spell, now = casting.spell, entry.campaign.clock
    name, audience = _(spell.name), Audience.GM if casting.hidden else Audience.TABLE
    if spell.minutes == 0:
        words = {"spell": name, "name": victim}
        entry.describe(_("%(spell)s works on %(name)s.") % words, about=victim, audience=audience)
        return
    effect, symptom = _effects(entry, casting, victim)
    entry.create(
        Curse,
        victim=victim,
        caster_id=casting.caster,
        name=name,
        hold=spell.hold.value,
        audience=audience,
        effect=effect,
        symptom=symptom,
        ends_at=None if spell.minutes is None else now + spell.minutes,
        next_step=now + DANCE_INTERVAL if spell.hold is Hold.DANCING else None,
        next_struggle=now + DAY if casting.willpower is not None else None,
        true_shape=_new_shape(entry, casting, victim) if spell.hold is Hold.SHAPE else {},
        **casting.model_dump(include={"ends_when", "only_caster_breaks", "willpower", "resumes"}),
    )
    entry.describe(_("%(name)s: %(effect)s begins.") % {"name": victim, "effect": effect}, about=effect)
    if symptom:
        entry.describe(_onset_and_end(spell.hold)[0] % {"name": victim}, about=symptom)


def lift(entry: OpenEntry, curse: Curse, *, how: str) -> None:
    """`how` completes "Dancing ends: …"."""
    victim = curse.victim
    entry.archive(curse)
    for roll in owed.waiting(entry.campaign).filter(context__curse=str(curse.pk)):
        owed.cancel_owed(entry, roll)
    if curse.true_shape:
        shapes.restore(entry, victim, curse.true_shape)
    entry.archive(curse.effect)
    entry.describe(
        _("%(name)s: %(curse)s ends: %(how)s.") % {"name": victim, "curse": curse, "how": how}, about=curse
    )
    if curse.symptom and not curse.symptom.archived:
        entry.archive(curse.symptom)
        entry.describe(_onset_and_end(Hold(curse.hold))[1] % {"name": victim}, about=curse.symptom)


def follow_effects(entry: OpenEntry, changed: Sequence[Row]) -> None:
    """The GM can end any effect from the sheet. A curse goes with its effect."""
    ended = [row for row in changed if isinstance(row, Effect) and row.archived and row.kind == CURSE]
    if ended:
        for curse in Curse.objects.filter(Q(effect__in=ended) | Q(symptom__in=ended)).with_ancestors():
            lift(entry, curse, how=_("the GM lifts it"))


def require_true_shape(victim: Character) -> None:
    if Curse.objects.filter(victim=victim, hold=Hold.SHAPE).exists():
        raise Refused(_("%(name)s is in another shape already. End that first.") % {"name": victim})


def is_speechless(character: Character) -> bool:
    return Curse.objects.filter(victim=character, hold__in=[Hold.SHAPE, Hold.SLEEP]).exists()


def _onset_and_end(hold: Hold) -> tuple[str, str]:
    """What the table is told of a hidden curse's symptom."""
    return {
        Hold.DANCING: (_("%(name)s's feet won't stop moving."), _("%(name)s's feet are still again.")),
        Hold.SHAPE: (_("%(name)s is in a strange body."), _("%(name)s is back in their own body.")),
        Hold.SLEEP: (_("%(name)s falls asleep."), _("%(name)s wakes up.")),
    }[hold]


def _effects(entry: OpenEntry, casting: Casting, victim: Character) -> tuple[Effect, Effect | None]:
    """The one that bears the curse's name; and, if that is hidden, one that only shows what it does."""
    spell = casting.spell
    common = {
        "character": victim,
        "kind": CURSE,
        "is_condition": True,
        "stops_actions": spell.hold is Hold.SLEEP,
    }
    modifier = spell.modifier if casting.modifier is None else casting.modifier
    effect = entry.create(
        Effect,
        name=_(spell.name),
        audience=Audience.GM if casting.hidden else Audience.TABLE,
        modifier=modifier if spell.hold in (Hold.BAD_LUCK, Hold.MODIFIER) else 0,
        stops_healing=spell.hold is Hold.DANCING,
        scope=(Scope.IMPORTANT if spell.hold is Hold.BAD_LUCK else Scope.ALL).value,
        **common,
    )
    shows = casting.hidden and spell.hold.symptom
    return effect, entry.create(Effect, name=spell.hold.symptom, **common) if shows else None


def _new_shape(entry: OpenEntry, casting: Casting, victim: Character) -> dict:
    require_true_shape(victim)
    shape = Character.objects.filter(pk=casting.shape).first() if casting.shape else None
    true_shape = shapes.transform(entry, victim, shape)
    words = {"name": victim, "shape": shape or _("a small animal")}
    entry.describe(_("%(name)s has a new shape: %(shape)s.") % words, about=victim)
    return true_shape
