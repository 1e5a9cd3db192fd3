from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from rules.options.base import AllOptions, Level, Name, Option, OptionGroup
from rules.sheets import name_key
from rules.text import gettext
from rules.text import gettext_noop as _

Words = Annotated[tuple[Name, ...], Field(min_length=1, max_length=20)]


def _shamans(rules: MagicOptions) -> bool:
    return rules.shamanism


def _wizards(rules: MagicOptions) -> bool:
    return rules.tech_and_wizardry


class MagicOptions(OptionGroup):
    group_title = _("Magic")
    presets = {
        "science-fantasy": {
            "curses": True,
            "tech_and_wizardry": True,
            "attributes": (
                "Strength",
                "Agility",
                "Damage Capacity",
                "Perception",
                "Willpower",
                "Id",
                "Wizardry",
            ),
        }
    }

    shamanism: Annotated[
        bool, Option(_("Shamanism"), _("Shamans enter a trance, and cast by joining verbs to nouns."))
    ] = False
    shaman_verbs: Annotated[
        Words, Option(_("Verbs"), _("What a spell does. Each is a skill."), when=_shamans)
    ] = ("Summon", "Banish", "Shape")
    shaman_nouns: Annotated[
        Words, Option(_("Nouns"), _("What a spell acts on. Each is a skill."), when=_shamans)
    ] = ("Water", "Fire", "Earth", "Wind", "Spirit", "Man", "Animal", "Plant")
    shaman_gift: Annotated[
        Name, Option(_("A shaman's gift"), _("This gift makes a character a shaman."), when=_shamans)
    ] = "Respected by the Spirits"
    trance_skill: Annotated[
        Name, Option(_("Trance skill"), _("This skill enters a trance, and wakes from one."), when=_shamans)
    ] = "Meditation"
    trance_difficulty: Annotated[
        Level,
        Option(
            _("Trance difficulty"),
            _("Standing with the spirits, hallucinogens and distraction move it from here."),
            is_level=True,
            when=_shamans,
        ),
    ] = 1
    unknown_words: Annotated[
        bool,
        Option(
            _("Unknown words"), _("A word that is not on the sheet can be tried untrained."), when=_shamans
        ),
    ] = True

    curses: Annotated[
        bool, Option(_("Curses"), _("Spells are built from parts and paid for, and some of them cling."))
    ] = False

    tech_and_wizardry: Annotated[
        bool,
        Option(
            _("Tech and Wizardry"), _("Worlds, devices and people have levels of science and spellcraft.")
        ),
    ] = False
    id_trait: Annotated[
        Name,
        Option(_("Id attribute"), _("The higher it is, the worse spells work on devices."), when=_wizards),
    ] = "Id"
    wizardry_trait: Annotated[
        Name,
        Option(_("Wizardry attribute"), _("With Id, it sets a caster's store of energy."), when=_wizards),
    ] = "Wizardry"

    magic_word: Annotated[
        Name,
        Option(
            _("Word for magical energy"),
            _("Every screen, log line and print-out calls it this: mana, say, or quintessence."),
            when=lambda rules: rules.uses_magic,
        ),
    ] = "magic"

    @property
    def uses_magic(self) -> bool:
        return self.shamanism or self.curses or self.tech_and_wizardry

    @staticmethod
    def conflicts(rules: AllOptions) -> Iterable[str]:
        words = [name_key(word) for word in (*rules.shaman_verbs, *rules.shaman_nouns)]
        if len(set(words)) < len(words):
            yield gettext("Each of a shaman's words can be listed only once.")
