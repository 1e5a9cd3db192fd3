"""From JSON to a character."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _
from pydantic import ValidationError

from campaigns.journal import OpenEntry
from campaigns.models import Audience, Member
from characters.documents.schema import CharacterIn, NamedTrait, TraitDetails
from characters.limits import MAX_TRAITS
from characters.making import begin_character, finish_character
from characters.models import Character, Gear, Note, Pool, Trait
from characters.pools.kinds import kinds_of
from rules import aspects, catalogues
from rules.complaints import in_plain_words
from rules.errors import Refused
from rules.ladder import Ladder
from rules.sheets import SkillDifficulty, TraitKind, name_key

_THIRDS = {"+": 1, "-": -1, "−": -1}
_PLAIN = TraitDetails()


def parse(values: Mapping[str, Any]) -> CharacterIn:
    try:
        return CharacterIn.model_validate(values)
    except ValidationError as error:
        faults = (
            f"{'.'.join(map(str, each['loc']))[:80]}: {in_plain_words(each)}." for each in error.errors()[:3]
        )
        raise Refused(" ".join(faults)) from None


def create_character(
    entry: OpenEntry,
    document: CharacterIn | Mapping[str, Any],
    *,
    owner: Member | None = None,
    is_npc: bool = False,
    is_template: bool = False,
    **fields: Any,
) -> Character:
    """Write a whole sheet; the caller describes it. `fields` set or override columns of `Character`.

    A template is an NPC. An NPC's numbers are the GM's unless the document says otherwise.
    """
    document = document if isinstance(document, CharacterIn) else parse(document)
    is_shared = document.thing and not is_template and (document.shared or not entry.actor.is_gm)
    is_npc, owner = is_npc or is_template or document.thing, None if document.thing else owner
    hiding = Audience.GM if entry.actor.is_gm else Audience.OWNER
    values = _columns(document, entry.actor) | {
        "audience": hiding if document.hidden else Audience.TABLE,
        "secret_numbers": is_npc and not is_shared and document.secret_numbers is not False,
        "is_thing": document.thing,
        "is_shared": is_shared,
        "capacity": document.capacity if document.thing else None,
    }
    character = begin_character(entry, owner=owner, is_npc=is_npc, is_template=is_template, **values | fields)

    def placed(hidden: bool) -> dict[str, Any]:
        audience = hiding if hidden else character.audience_of_numbers
        return {"character": character, "audience": audience, "kept_secret": hidden}

    traits = traits_in(document, entry.campaign.rules.ladder)
    entry.create_all(Trait(**placed(trait.pop("hidden")), **trait) for trait in traits)
    entry.create_all(
        Gear(**placed(item.hidden), **item.model_dump(exclude={"hidden"})) for item in document.gear
    )
    entry.create_all(_notes(document, character))
    if entry.actor.is_gm:
        kinds = kinds_of(document.pools, entry.campaign.rules)
        entry.create_all(
            Pool(**placed(False), name=name, amount=amount, kind=kinds.get(name, ""))
            for name, amount in document.pools.items()
        )
    return finish_character(entry, character)


def _columns(document: CharacterIn, actor: Member) -> dict[str, Any]:
    overall, strength = document.overall_level, document.strength_scale
    if overall is not None and not actor.is_gm:
        raise PermissionDenied(_("Only the GM can give a character one level in everything."))
    return document.model_dump(include={"name", "concept", "speed_scale", "size", "minor"}) | {
        "mass_scale": document.scale,
        "strength_scale": document.scale if strength is None else strength,
        "overall_level": None if overall is None else actor.rules.ladder.parse(overall),
    }


def traits_in(document: CharacterIn, ladder: Ladder) -> list[dict[str, Any]]:
    difficulties = {name_key(name): each for name, each in document.skill_difficulty.items()}
    traits: dict[tuple[TraitKind, str], dict[str, Any]] = {}
    for kind, name, given in _listed(document):
        if (kind, name_key(name)) in traits:
            raise Refused(_("“%(name)s” is listed twice.") % {"name": name})
        stated = document.details.get(kind, {}).get(name, _PLAIN).model_dump(exclude_unset=True) | given
        trait = _PLAIN.model_dump() | _usual_modifier(kind, name, stated) | stated
        if kind is TraitKind.SKILL:
            trait["difficulty"] = difficulties.get(name_key(name), SkillDifficulty.MOST).value
        traits[kind, name_key(name)] = (
            trait | _rating(name, trait["level"], ladder) | {"kind": kind.value, "name": name}
        )
    if len(traits) > MAX_TRAITS:
        raise Refused(_("A sheet holds %(most)s traits at most.") % {"most": MAX_TRAITS})
    return list(traits.values())


def _usual_modifier(kind: TraitKind, name: str, stated: Mapping[str, Any]) -> dict[str, Any]:
    """Only what the roll panel offers. The catalogue's armour and prices would change a sheet unasked."""
    listed = catalogues.find(kind, name)
    if listed is None or stated.keys() & {"modifier", "applies_to"}:
        return {}
    return {"modifier": listed.modifier, "applies_to": listed.applies_to}


def _listed(document: CharacterIn) -> Iterator[tuple[TraitKind, str, dict[str, Any]]]:
    for kind in (TraitKind.ATTRIBUTE, TraitKind.SKILL, TraitKind.PASSION):
        levels = getattr(document, f"{kind}s")
        yield from ((kind, name, {"level": level}) for name, level in levels.items())
    for name, boxes in document.aspects.items():
        yield TraitKind.ASPECT, name, {"level": aspects.level_with(boxes)}
    for kind in (TraitKind.GIFT, TraitKind.FAULT, TraitKind.POWER):
        for item in getattr(document, f"{kind}s"):
            if isinstance(item, NamedTrait):
                yield kind, item.name, item.model_dump(exclude_unset=True)
            else:
                yield kind, item, {}


def _rating(name: str, level: int | str | None, ladder: Ladder) -> dict[str, int]:
    if level is None:
        return {}
    text = str(level).strip()
    if text[-1:] in _THIRDS and (whole := ladder.find(text[:-1])) is not None:
        return {"level": whole, "third": _THIRDS[text[-1]]}
    try:
        return {"level": ladder.parse(text)}
    except Refused as refusal:
        raise Refused(f"{name}: {refusal}") from None


def _notes(document: CharacterIn, character: Character) -> Iterator[Note]:
    audience = Audience.OWNER if character.owner_id else Audience.TABLE
    for text, readers in ((document.notes, audience), (document.gm_notes, Audience.GM)):
        if text.strip():
            yield Note(character=character, text=text, audience=readers)
