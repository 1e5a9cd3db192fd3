"""Putting what was read on a draft, and saying so wherever that took a choice."""

import difflib
import re
from functools import lru_cache, partial

from rules import catalogues
from rules.attributes import is_plain_number
from rules.ruleset import Ruleset
from rules.scale import shown, sizes
from rules.sheets import Trait, TraitKind
from rules.text import gettext as _
from transfer.readers.drafts import ParsedCharacter
from transfer.readers.gear import read_gear
from transfer.readers.levels import Level, Levels, amount_left
from transfer.readers.phrases import key, split, trimmed, without_asides
from transfer.readers.ratings import SCALE, Form, Rating, read_rating
from transfer.readers.vocabulary import (
    CARRIED,
    COMMON_ATTRIBUTES,
    CONCEPT_LABEL,
    DAMAGE_LABEL,
    DETAIL_LABEL,
    LISTED,
    POOL_LABEL,
    SCALE_LABEL,
    Section,
    pool_called,
)

_CARRIES_ON = re.compile(
    r"[+-][0-9]|(?:but|especially|which|who|even|except|so|unless|[od]df|e\.g|etc)\b", re.I
)


class Filler:
    """Knows one campaign's ladder and attributes."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules, self.levels = rules, Levels(rules.ladder)
        self._own_attributes = set(map(key, rules.attributes))
        self._attributes = COMMON_ATTRIBUTES | self._own_attributes
        self.rating = lru_cache(maxsize=4096)(partial(read_rating, levels=self.levels))

    def is_attribute(self, name: str) -> bool:
        return key(name) in self._attributes

    def kind_of(self, name: str, section: Section) -> TraitKind:
        if section in LISTED:
            return LISTED[section]
        if section is Section.PASSIONS:
            return TraitKind.PASSION
        if section in (Section.ATTRIBUTES, Section.SECONDARY) or key(name) == "damage capacity":
            return TraitKind.ATTRIBUTE
        return (
            TraitKind.ATTRIBUTE if section != Section.SKILLS and self.is_attribute(name) else TraitKind.SKILL
        )

    def rate(
        self, draft: ParsedCharacter, rating: Rating, section: Section, source: str, group: str = ""
    ) -> None:
        level = rating.level
        if not level.is_word and section is Section.SECONDARY and not self.is_attribute(rating.name):
            draft.notes.append(source)
            draft.remark(_("“%(text)s” is kept in the notes, as a quantity."), text=source)
            return
        if not (
            level.is_word
            or self.levels.is_near(level.value)
            or key(rating.name) in self._own_attributes - COMMON_ATTRIBUTES
        ):
            draft.unread.append(source)
            draft.remark(_("“%(text)s”: that number is too far off the ladder to be a level."), text=source)
            return
        kind = self.kind_of(rating.name, section)
        group = group if kind is TraitKind.SKILL else ""
        draft.add(Trait(kind, rating.name, level.value, level.third, rating.difficulty, group), source)
        for aside in rating.asides:
            draft.describe(kind, rating.name, aside)
        if rating.scale is not None:
            self._scale(draft, "speed" if key(rating.name) in ("speed", "move") else "", rating.scale)
        if level.doubt:
            self.explain(draft, source, rating, level.doubt)

    def explain(self, draft: ParsedCharacter, source: str, rating: Rating, why: str) -> None:
        if is_plain_number(rating.name, self.rules):
            return
        word = self.levels.ladder.name(rating.level.value)
        message = _("“%(text)s” is read as %(name)s at %(level)s: %(why)s.")
        draft.remark(message, text=source, name=rating.name, level=word, why=why)

    def assume(self, draft: ParsedCharacter, name: str, section: Section) -> None:
        level = Level(0, doubt=_("no level is given"))
        self.rate(draft, Rating(trimmed(name), level, Form.LABELLED), section, name)

    def give_up(self, draft: ParsedCharacter, text: str) -> None:
        draft.unread.append(text)
        if re.search(r": (?:\([0-9]+\)|[0-9]+-)$", text):
            draft.remark(_("“%(text)s” may be a cost or a negative level. Write a level as -1."), text=text)
        last = key(without_asides(text[-80:])[0].rpartition(":")[2]).title()
        for word in difflib.get_close_matches(last, self.levels.ladder.words, 1, 0.75):
            if word != last:
                message = _("“%(text)s” has no level of this ladder. Did you mean %(word)s?")
                draft.remark(message, text=text, word=word)

    def item(self, draft: ParsedCharacter, text: str, section: Section) -> None:
        """One gift, fault, power or piece of gear."""
        if key(text := trimmed(text)) in ("", "none", "n a"):
            return
        if section in CARRIED:
            draft.carry(**read_gear(text, section))
            return
        if section is Section.DISTINCTIONS:
            section = Section.FAULTS if catalogues.find(TraitKind.FAULT, text) else Section.GIFTS
            draft.remark(_("A distinction counts as a gift unless the catalogue lists it as a fault."))
        rating = self.rating(text)
        if rating and rating.level.is_word and rating.form in (Form.LABELLED, Form.BRACKETED):
            self.rate(draft, rating, section, text)
            return
        draft.add(Trait(LISTED[section], text))
        if (scale := SCALE.match(text)) and draft.scale is None:
            self._scale(draft, scale["of"] or "", int(scale["low"].replace(" ", "")))

    def items(self, draft: ParsedCharacter, text: str, section: Section, *, is_list: bool) -> None:
        """Commas part items where a list is expected, or where the text looks like one."""
        parts = split(text, ";")
        if ";" not in text or (parts == [text.strip()]):
            parts = _at_commas(text, is_list=is_list)
        for part in parts:
            self.item(draft, part, section)

    def detail(self, draft: ParsedCharacter, label: str, value: str) -> bool:
        """Place a labelled value that is no trait, such as Scale or Fudge points. False if it is none."""
        name, source = key(without_asides(label)[0]), f"{label}: {value}".rstrip(": ")
        if of := SCALE_LABEL.fullmatch(name):
            self.scale(draft, f"{of[1] or 'mass'} scale {value}", source)
        elif name == "size" and (size := sizes(self.rules).get(value.casefold())) is not None:
            draft.extras["size"] = value
            self._scale(draft, "", shown(size, self.rules))
        elif POOL_LABEL.fullmatch(name) and (amount := amount_left(value)) is not None:
            draft.pools[pool_called(label)] = amount
        elif CONCEPT_LABEL.fullmatch(name) and not self.rating(source) and not draft.concept:
            draft.concept = value
        elif name and DAMAGE_LABEL.fullmatch(name):
            draft.notes.append(source)
            draft.remark(
                _("Damage totals are kept in the notes. A fight works them out from traits and gear.")
            )
        elif DETAIL_LABEL.fullmatch(name) and not ((found := self.rating(source)) and found.level.is_word):
            draft.notes.append(source)
        else:
            return False
        return True

    def scale(self, draft: ParsedCharacter, text: str, source: str) -> None:
        match = SCALE.match(re.sub(r"[.,]0+\b|(?:[.,]0+)?E\+0+\b", "", text))
        if not match or without_asides(trimmed(match.string[match.end() :]))[0]:
            self.give_up(draft, source)
            return
        ends = [int(end.replace(" ", "")) for end in (match["low"], match["high"]) if end]
        self._scale(draft, match["of"] or "", min(ends), stated=True)
        if match["high"]:
            draft.remark(_("“%(text)s” is read as %(scale)s, the lower end."), text=source, scale=min(ends))
        if trimmed(match.string[match.end() :]):
            draft.notes.append(source)

    def _scale(self, draft: ParsedCharacter, of: str, value: int, *, stated: bool = False) -> None:
        if of.lower() == "speed":
            draft.speed_scale = value
        elif of.lower() == "strength":
            draft.strength_scale = value
        elif draft.scale in (None, value) or stated:
            draft.scale = value
        else:
            draft.remark(
                _("Two Scales are given. %(kept)s is kept, not %(other)s."), kept=draft.scale, other=value
            )


def _at_commas(text: str, *, is_list: bool) -> list[str]:
    parts: list[str] = []
    for part in split(text, r",(?![0-9]{3})"):
        if parts and _CARRIES_ON.match(part):
            parts[-1] += f", {part}"
        else:
            parts.append(part.removeprefix("and ") if parts else part)
    is_described = len(split(text, ": | - ")) > 1
    looks_like_one = len(parts) > 2 or all(part[0].isupper() for part in parts)
    return parts if is_list or (looks_like_one and not is_described) else [text]
