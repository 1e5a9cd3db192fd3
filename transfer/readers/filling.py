"""Putting what was read on a draft, and saying so wherever that took a choice."""

import difflib
import re
from collections.abc import Mapping
from functools import lru_cache, partial

from rules import catalogues
from rules.attributes import is_plain_number
from rules.localising import local_name
from rules.ruleset import Ruleset
from rules.scale import scale_called, shown
from rules.sheets import Trait, TraitKind
from rules.text import gettext as _
from transfer.readers.drafts import ParsedCharacter
from transfer.readers.gear import factors_in, read_gear
from transfer.readers.levels import Level, Levels, amount_left
from transfer.readers.phrases import described, key, listed, trimmed, without_asides
from transfer.readers.ratings import SCALE, Form, Rating, read_rating, strange_word
from transfer.readers.vocabulary import (
    CARRIED,
    COMMON_ATTRIBUTES,
    CONCEPT_LABEL,
    DAMAGE_LABEL,
    DEFAULT_LABEL,
    DETAIL_LABEL,
    LISTED,
    MONEY_LABEL,
    POOL_LABEL,
    SCALE_LABEL,
    Section,
    pool_called,
)

_GIFT_MARK = re.compile(
    r"(?i)^(?:gift|g)[:.] | ?[(\[](?:gift|g|\+)[)\]]:?|(?: -|:|,) gift$|^[+✓✔✅➕] ?(?![0-9])"
)
_FAULT_MARK = re.compile(
    r"(?i)^(?:fault|f)[:.] | ?[(\[](?:fault|flaw|f|-)[)\]]:?|(?: -|:|,) fault$|^[-✗✘❌➖] ?(?![0-9])"
)
NOTHING = ("", "none", "n a", "nil", "none yet", "nothing", "tbd")


class Filler:
    """Knows one campaign's ladder and attributes."""

    def __init__(self, rules: Ruleset, words: Mapping[str, int] | None = None) -> None:
        self.rules, self.levels = rules, Levels(rules.ladder, words)
        self._own_attributes = set(map(key, rules.attributes))
        self._attributes = COMMON_ATTRIBUTES | self._own_attributes
        self.rating = lru_cache(maxsize=4096)(partial(read_rating, levels=self.levels))

    def is_attribute(self, name: str) -> bool:
        bare = without_asides(name)[0]
        return key(bare) in self._attributes or key(local_name(bare)) in self._own_attributes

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
        if rating.factors:
            draft.details.setdefault((kind, rating.name), {}).update(rating.factors)
        if rating.strange_word:
            draft.strange_words.append(rating.strange_word)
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
        if not (last := strange_word(text).title()):
            return
        draft.strange_words.append(last)
        for word in difflib.get_close_matches(last, self.levels.ladder.words, 1, 0.75):
            if word != last:
                message = _("“%(text)s” has no level of this ladder. Did you mean %(word)s?")
                draft.remark(message, text=text, word=word)

    def item(self, draft: ParsedCharacter, text: str, section: Section) -> None:
        """One gift, fault, power or piece of gear."""
        stop = "." if text.endswith(".") else ""
        if key(text := trimmed(text)) in NOTHING:
            return
        if section in CARRIED:
            self._carry(draft, text, section)
            return
        if section is Section.DISTINCTIONS:
            text, section = _gift_or_fault(draft, text)
        rating = self.rating(text)
        is_power = section is Section.POWERS
        forms = (Form.LABELLED, Form.BRACKETED, *([Form.TRAILING] if is_power else []))
        if rating and rating.level.is_word and rating.form in forms and not rating.strange_word:
            self.rate(draft, rating, section, text)
            return
        kind, (name, description) = LISTED[section], described(text + stop)
        if kind is TraitKind.ASPECT or draft.find(name, kind):
            name, description = text, ""
        draft.add(Trait(kind, name))
        if description:
            draft.describe(kind, name, description)
        if factors := factors_in(text, only_stated=True):
            draft.details.setdefault((kind, name), {}).update(factors)
        if (scale := SCALE.match(text)) and draft.scale is None:
            self._scale(draft, scale["of"] or "", int(scale["low"].replace(" ", "")))

    def _carry(self, draft: ParsedCharacter, text: str, section: Section) -> None:
        rating = self.rating(text)
        is_skill = rating and rating.level.is_word and (rating.factors or section is Section.WEAPONS)
        if rating and is_skill and rating.form is not Form.LEADING and not rating.strange_word:
            # "Sabre: Good, ODF +3" is a weapon, and the skill to use it.
            draft.carry(rating.name, description="; ".join(rating.asides), **dict(rating.factors))
            if "ddf" not in dict(rating.factors):
                draft.add(Trait(TraitKind.SKILL, rating.name, rating.level.value), text)
            draft.remark(_("“%(text)s” is read as gear, and its level as that of a skill."), text=text)
            return
        item = read_gear(text, section)
        draft.carry(**item)
        if section is Section.GEAR and {"odf", "ddf"} & set(item) and not factors_in(text):
            draft.remark(_("The number in “%(text)s” is taken for a damage factor."), text=text)
        elif re.search(r"(?i)[od]df|[+-][0-9]+\)?$", f"{item['name']} {item.get('description', '')}".strip()):
            draft.remark(_("“%(text)s” has a number that is not read as ODF or DDF."), text=text)

    def items(self, draft: ParsedCharacter, text: str, section: Section, *, is_list: bool) -> None:
        for part in listed(text, is_list=is_list):
            self.item(draft, part, section)

    def detail(self, draft: ParsedCharacter, label: str, value: str) -> bool:
        """Place a labelled value that is no trait, such as Scale or Fudge points. False if it is none."""
        name, source = key(without_asides(label)[0]), f"{label}: {value}".rstrip(": ")
        found = self.rating(source)
        is_rated = bool(found and found.level.is_word and not found.strange_word and found.name == label)
        is_counter = POOL_LABEL.fullmatch(name) or MONEY_LABEL.fullmatch(name)
        if of := SCALE_LABEL.fullmatch(name):
            self.scale(draft, f"{of[1] or 'mass'} scale {value}", source)
        elif name == "size" and (size := scale_called(value, self.rules)) is not None:
            draft.extras["size"] = value
            self._scale(draft, "", shown(size, self.rules))
        elif is_counter and self.count(draft, label, value):
            pass
        elif is_rated and found and name.startswith("overall"):
            draft.extras["overall_level"] = found.level.value
        elif is_rated and (DEFAULT_LABEL.fullmatch(name) or name in ("hair", "skin", "complexion")):
            draft.notes.append(source)
        elif is_rated:
            return False
        elif CONCEPT_LABEL.fullmatch(name) and not draft.concept:
            draft.concept = value
        elif DAMAGE_LABEL.fullmatch(name) and not (re.match(r"[^\W\d]{4}", value) and factors_in(value)):
            draft.notes.append(source)
            draft.totals += [source] if value else []
        elif POOL_LABEL.fullmatch(name) and value and not found:
            draft.unread.append(source)
        elif DETAIL_LABEL.fullmatch(name) or (is_counter and not found):
            draft.notes.append(source)
        else:
            return False
        return True

    def count(self, draft: ParsedCharacter, label: str, value: str) -> bool:
        """Set a pool. False if the value is no amount."""
        body, asides = without_asides(value)
        if (amount := amount_left(body.lstrip("$£€¥"))) is None or body.startswith("+") or not label:
            return False
        if draft.pools.setdefault(pool_called(label), amount) != amount:
            draft.unread.append(f"{label}: {value}")
        elif asides:
            draft.notes.append(f"{label}: {value}")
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


def _gift_or_fault(draft: ParsedCharacter, text: str) -> tuple[str, Section]:
    for mark, section in ((_GIFT_MARK, Section.GIFTS), (_FAULT_MARK, Section.FAULTS)):
        if (name := mark.sub("", text, count=1).strip()) and name != text:
            return name, section
    draft.remark(_("What has no + or - counts as a gift, unless the catalogue lists it as a fault."))
    name = re.split(r" \(| - |: ", text)[0]
    return text, Section.FAULTS if catalogues.find(TraitKind.FAULT, name) else Section.GIFTS
