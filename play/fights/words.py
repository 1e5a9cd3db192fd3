"""What the table is told. Nothing here rests on a hidden number."""

from django.utils.translation import gettext as _

from play.fights.models import Strike
from rules.combat.clashes import Verdict
from rules.combat.field import Field, Fighter
from rules.combat.hits import Placed
from rules.combat.orders import Action, Tactic
from rules.ladder import Ladder
from rules.signs import signed


def intent(field: Field, fighter: Fighter) -> str:
    doing = _doing(field, fighter)
    return _("%(doing)s, in cover") % {"doing": doing} if fighter.orders.cover else doing


def _doing(field: Field, fighter: Fighter) -> str:
    tactic, target = field.tactic(fighter), field.targets.get(fighter.id)
    if not fighter.defends:
        return _("unaware") if fighter.orders.unaware else _("not fighting")
    if tactic is Tactic.ALL_OUT_DEFENCE:
        return _("defending all out")
    if target is None:
        return _("waiting for a foe in reach") if fighter.attacks else _("only defending")
    if tactic is Tactic.ALL_OUT_OFFENCE:
        text = _("all out against %(foe)s")
    elif fighter.orders.action is Action.GRAB:
        text = _("grabbing at %(foe)s")
    else:
        text = _("shooting at %(foe)s") if fighter.shoots else _("against %(foe)s")
    return text % {"foe": mark(fighter, target)}


def mark(fighter: Fighter, target: Fighter) -> str:
    """The foe, with any location that is called."""
    called = fighter.orders.called
    return f"{target.sheet.name} ({called})" if called else target.sheet.name


def verdict(strike: Strike, ladder: Ladder) -> str:
    texts: dict[str, str] = {
        Verdict.HIT: _("%(attacker)s hits %(defender)s by %(degree)s"),
        Verdict.GRABBED: _("%(attacker)s grabs %(defender)s"),
        Verdict.STANDOFF: _("A standoff between %(attacker)s and %(defender)s"),
        Verdict.BEATEN: _("%(defender)s wards off %(attacker)s"),
        Verdict.SHORT: _("%(attacker)s misses %(defender)s"),
        Verdict.HELD_OFF: _("%(attacker)s holds %(defender)s off"),
        Verdict.CROWDED: _("%(attacker)s outfights %(defender)s, but has others to deal with"),
    }
    if strike.is_veiled:
        texts |= {Verdict.HIT: _("%(attacker)s hits %(defender)s"), "": _("%(attacker)s has rolled")}
    return texts.get(strike.verdict, "%(attacker)s: %(result)s") % {
        "attacker": strike.attacker,
        "defender": strike.defender,
        "degree": strike.degree,
        "result": "" if strike.attack is None else ladder.name(strike.attack),
    }


def ending(name: str, field: Field) -> str:
    """It also goes into the session's recap."""
    sentences = [_("The fight is over: %(name)s.") % {"name": name}]
    if fallen := [fighter.sheet.name for fighter in field.fighters if fighter.down]:
        sentences.append(_("Down: %(names)s.") % {"names": ", ".join(fallen)})
    return " ".join(sentences)


def placed(strike: Strike, *, is_open: bool) -> str:
    if is_open:
        return _("the defender chooses where")
    dice = {"total": signed(strike.location_dice)}
    texts: dict[str, str] = {
        Placed.RANDOM: _("rolled %(total)s") % dice,
        Placed.TYPED: _("%(total)s on real dice") % dice,
        Placed.CALLED: _("as called"),
        Placed.CHOSEN: _("chosen"),
    }
    return texts.get(strike.placed, "").strip()
