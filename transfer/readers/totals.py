"""Damage totals such as "Offensive: +3". A sheet has no field for one: a fight adds up the parts."""

import re

from rules.damage.factors import defence, offence, weapons
from rules.ruleset import Ruleset
from rules.sheets import Gear, Sheet, Trait
from rules.text import gettext as _
from transfer.readers.drafts import ParsedCharacter
from transfer.readers.gear import factor_of, factors_in
from transfer.readers.phrases import without_asides

#: Each is checked against every weapon. Any more on one sheet are only notes.
MAX_TOTALS = 10


def honour_total(draft: ParsedCharacter, text: str, rules: Ruleset) -> None:
    """Make a fight come to the stated total, by a weapon or armour where the sheet rates none."""
    body, asides = without_asides(text)
    # Of "ODF: Strength +1, axe +3 = +4", only the result counts.
    body = re.sub(r":[^:=]*=", ":", body)
    factors = factors_in(body)
    if len(factors) != 1 or len(re.findall("[0-9]+", body)) != 1:
        draft.remark(_("“%(text)s” is kept in the notes. Give each weapon or armour its factor."), text=text)
        return
    ((factor, total),) = factors.items()
    sheet = _sheet(draft)
    if factor == "odf":
        parts = [offence(sheet, weapon, rules) for weapon in weapons(sheet) or [Gear("")]]
        is_rated = bool(weapons(sheet))
    else:
        parts = [defence(sheet, rules)]
        is_rated = any(each.ddf for each in sheet.gear) or any(each.ddf for each in sheet.traits)
    sums = [sum(step.amount for step in steps) for steps in parts]
    if total in sums and (is_rated or factor == "ddf"):
        return
    if is_rated or total < sums[0]:
        message = _("“%(text)s” is kept in the notes. The traits and gear add up to %(sum)+d.")
        draft.remark(message, text=text, sum=max(sums))
        return
    item = _bearer(draft, factor, asides)
    item[factor] = total - sums[0]
    message = _("“%(text)s” is taken for a total. “%(name)s” gets %(rest)+d, so that a fight comes to it.")
    draft.remark(message, text=text, name=item["name"], rest=item[factor])


def _bearer(draft: ParsedCharacter, factor: str, asides: list[str]) -> dict[str, object]:
    """The sheet's only weapon or armour, or else a new one, named as in "+2 (sharp teeth)"."""
    carried = [item for item in draft.gear if factor_of(item["name"]) == factor]
    if len(carried) == 1:
        return carried[0]
    is_named = asides and re.fullmatch(r"(?i)(?!.*(?:scale|strength|incl))[^\W\d]+(?: [^\W\d]+)?", asides[0])
    draft.carry(asides[0].capitalize() if is_named else _("Attack") if factor == "odf" else _("Protection"))
    return draft.gear[-1]


def _sheet(draft: ParsedCharacter) -> Sheet:
    """As much of the draft as damage depends on."""
    traits = []
    for trait in draft.traits:
        details = draft.details.get((trait.kind, trait.name), {})
        traits.append(
            Trait(trait.kind, trait.name, trait.level, odf=details.get("odf"), ddf=details.get("ddf", 0))
        )
    scale = draft.scale or 0
    return Sheet(
        draft.name,
        mass_scale=scale,
        strength_scale=scale if draft.strength_scale is None else draft.strength_scale,
        traits=tuple(traits),
        gear=tuple(Gear(item["name"], item.get("odf"), item.get("ddf", 0)) for item in draft.gear),
    )
