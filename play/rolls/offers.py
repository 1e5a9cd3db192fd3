"""Modifiers that the roll panel offers at a price, such as an aspect to invoke."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from campaigns.journal import OpenEntry
from campaigns.models import Member
from campaigns.registry import Hook
from characters.models import Character
from rules.explained import Step


@dataclass(frozen=True)
class Offer:
    key: str
    step: Step
    #: Beside its tick box, with the price.
    label: str
    #: Run in the roll's own entry, so that a refusal stops the roll and one undo takes back both.
    pay: Callable[[OpenEntry], object]


on_roll_panel_opened: Hook[Callable[[Member, Character], Iterable[Offer]]] = Hook()


def offers_for(member: Member, character: Character) -> list[Offer]:
    return [offer for listed in on_roll_panel_opened for offer in listed(member, character)]
