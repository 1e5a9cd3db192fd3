"""All that a sheet shows, in the same few queries however much is on it."""

from typing import Any
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.models import Member
from characters.effects.queries import effect_line
from characters.gear.queries import gear_line, totals_of
from characters.models import Character, Note
from characters.pools.queries import pools_on_sheet
from characters.registries import why_locked
from characters.sheet.forms import HeadForm
from characters.sheet.loading import load, loaded
from characters.traits.queries import namesake_warnings, sections
from rules import scale
from rules.ruleset import Ruleset
from rules.sheets import Scope
from rules.signs import signed


def sheet(member: Member, character_id: UUID, *, editing: bool = False) -> dict[str, Any]:
    rules, who = member.rules, load(member, character_id)
    held = loaded(who)
    character, wounds, traits, effects = held.row, held.hurt, held.traits, held.effects
    on_every_roll = [(wounds.headline, wounds.wound_penalty)]
    on_every_roll += [
        (effect.name, effect.modifier)
        for effect in effects
        if effect.scope == Scope.ALL and not effect.traits
    ]
    counted = [(label, amount) for label, amount in on_every_roll if amount]
    values = {
        "character": who,
        "editing": editing and who.can_edit,
        "scales": _scales(character, rules) or [who.size] * bool(who.size),
        "overall_level": character.overall_level_for(member),
        "secret_numbers": character.secret_numbers and member.is_gm,
        "hurt": wounds,
        "shift": wounds.shift,
        "shift_steps": [
            f"{label} {signed(amount)}" if len(counted) > 1 else label for label, amount in counted
        ],
        "sections": sections(
            member,
            character,
            traits,
            shift=0 if editing else wounds.shift,
            narrow=() if editing else wounds.narrow,
            hidden=held.hidden_attributes,
        ),
        "namesakes": namesake_warnings(traits, rules) if who.can_edit else [],
        "has_traits": bool(traits),
        "gear": [gear_line(each, rules) for each in held.gear],
        "gear_totals": totals_of(held.gear, rules),
        "pools": pools_on_sheet(member, character),
        "effects": [effect_line(effect, dates=member.campaign.dates) for effect in effects],
        "notes": [_note(note) for note in held.notes],
    }
    return values | _for_editing(member, character) if values["editing"] else values


def _for_editing(member: Member, character: Character) -> dict[str, Any]:
    locked = why_locked(member, character)
    form = HeadForm(character=character, member=member, locked=bool(locked))
    url = reverse("characters:head", args=[member.campaign_id, character.pk])
    levels = reversed(member.rules.ladder.levels)
    return {
        "locked": locked,
        "head_form": form.saving_to(url),
        "rungs": {level: member.rules.ladder.name(level) for level in levels},
    }


def _scales(character: Character, rules: Ruleset) -> list[str]:
    """Mass, Strength and Speed, where one number would not tell them all."""
    alike = character.mass_scale == character.strength_scale and not character.speed_scale
    if alike or (rules.sizes_in_words and not rules.split_scale):
        return []
    return [
        _("Mass Scale %(scale)s") % {"scale": signed(scale.shown(character.mass_scale, rules))},
        _("Strength Scale %(scale)s") % {"scale": signed(scale.shown(character.strength_scale, rules))},
        _("Speed Scale %(scale)s") % {"scale": signed(character.speed_scale)},
    ]


def _note(note: Note) -> dict[str, Any]:
    return {
        "id": note.pk,
        "name": note.title or _("Note"),
        "text": note.text,
        "secret": note.is_secret,
        "readers": note.get_audience_display(),
    }
