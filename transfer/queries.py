"""Sheets as one member may see them, for copying and printing."""

from collections.abc import Sequence
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.models import Member
from characters.documents.writing import documents_of
from characters.models import Character, Effect
from characters.parts import parts_of
from play.magic.models import Origin
from play.tracks import queries as tracks
from transfer.outlines import Outline, outline


def outlines(member: Member, characters: Sequence[Character]) -> list[Outline]:
    return [outline(document, member.rules) for document in documents_of(member, characters).values()]


def standing(member: Member, characters: Sequence[Character]) -> dict[UUID, list[tuple[str, str]]]:
    """What a character's JSON leaves out: a homeworld, tracks, and trances, curses and other effects."""
    ids = [each.pk for each in characters]
    effects = parts_of(Effect, ids, seen_by=member)
    origins = Origin.objects.visible_to(member).filter(character__in=characters)
    homes = dict(origins.values_list("character", "world__name")) if member.rules.tech_and_wizardry else {}
    held = tracks.drawn(member, characters)
    found = {
        each.pk: [
            (_("Homeworld"), homes.get(each.pk, "")),
            (_("Tracks"), "; ".join(f"{track['name']} {track['figure']}" for track in held[each.pk])),
            (_("Effects"), "; ".join(map(_in_words, effects[each.pk]))),
        ]
        for each in characters
    }
    return {pk: [(label, value) for label, value in facts if value] for pk, facts in found.items()}


def _in_words(effect: Effect) -> str:
    return f"{effect.name} ({effect.modifier:+d})" if effect.modifier else effect.name
