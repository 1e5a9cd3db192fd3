"""Put each piece on the sheet, record its fate, and remark on every guess."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from rules import catalogues
from rules.sheets import Trait, TraitKind
from rules.text import gettext as _
from transfer.readers.drafts import ParsedCharacter
from transfer.readers.filling import Filler
from transfer.readers.gear import factor_of, factors_in
from transfer.readers.phrases import key, masked, trimmed, without_asides
from transfer.readers.pieces import Fate, Piece, Role
from transfer.readers.ratings import SCALE, Form, Rating, tidied
from transfer.readers.stat_blocks import names
from transfer.readers.stat_blocks.entries import pieces_under
from transfer.readers.stat_blocks.headings import Heading
from transfer.readers.stat_blocks.lists import labelled
from transfer.readers.vocabulary import (
    ATTRIBUTE_OR_SKILL,
    LISTED,
    PROSE,
    RATED,
    WEAPON_WORD,
    WOUND_WORD,
    Section,
)

_SECTIONS = {
    TraitKind.ATTRIBUTE: Section.ATTRIBUTES,
    TraitKind.SKILL: Section.SKILLS,
    TraitKind.PASSION: Section.PASSIONS,
    **{kind: section for section, kind in LISTED.items() if section is not Section.DISTINCTIONS},
}


def fill_section(draft: ParsedCharacter, text: str, heading: Heading, filler: Filler) -> None:
    """Place the text that stands beside a heading, or in a spreadsheet's cell below one."""
    place_all(pieces_under(heading, text, filler), draft, filler)


def place_all(
    pieces: Iterable[Piece], draft: ParsedCharacter, filler: Filler, moves: Mapping[int, str] | None = None
) -> list[Piece]:
    found = [_moved(piece, moves) if moves else piece for piece in pieces]
    placer = _Placer(draft, filler, found)
    for piece in found:
        placer.place(piece)
    return found


def _moved(piece: Piece, moves: Mapping[int, str]) -> Piece:
    """A moved heading has taken its list along already."""
    to = moves.get(piece.start)
    if to == Role.NAME:
        return Piece(piece.text, Role.NAME, is_certain=True)
    if to is None or piece.role is Role.HEADING:
        return piece
    return Piece(piece.text, Role.ENTRY, Section(to), level=piece.level, is_certain=True)


def _is_two_skills(name: str) -> bool:
    """Such as "Climbing, Swimming"."""
    halves = re.split(", | and | & ", name)
    return len(halves) > 1 and all(
        catalogues.find(TraitKind.SKILL, half) or WEAPON_WORD.search(half) for half in halves
    )


class _Placer:
    def __init__(self, draft: ParsedCharacter, filler: Filler, pieces: list[Piece]) -> None:
        self.draft, self.filler = draft, filler
        rated = [piece for piece in pieces if piece.role is Role.ENTRY and piece.section in RATED]
        ratings = [rating for piece in rated if not piece.level and (rating := filler.rating(piece.text))]
        #: How this sheet writes its traits. One that is written otherwise may be no trait.
        self.forms = Counter(rating.form for rating in ratings)
        self.uses_words = 2 * sum(rating.level.is_word for rating in ratings) > len(ratings)
        self.name = max((p for p in pieces if p.role is Role.NAME), key=lambda p: p.is_certain, default=None)
        #: What a description would be about.
        self.latest: Trait | dict[str, str] | None = None
        #: The factor that goes with the piece just placed, if that was a weapon or armour.
        self.unrated: str | None = None

    def place(self, piece: Piece) -> None:
        """The fate is read off the sheet, so it can't differ from what happened."""
        draft = self.draft
        unread, remarks, notes = len(draft.unread), len(draft.remarks), len(draft.notes)
        traits, gear, pools = len(draft.traits), len(draft.gear), len(draft.pools)
        self._put(piece, str(piece.text))
        self.unrated = factor_of(draft.gear[-1]["name"], piece.section) if len(draft.gear) > gear else None
        if piece.doubt:
            draft.remark(piece.doubt, text=piece.text[:80])
        piece.is_remarked, piece.fate = len(draft.remarks) > remarks, Fate.PLACED
        if len(draft.unread) > unread:
            piece.fate = Fate.UNREAD
        elif len(draft.gear) > gear:
            piece.section, self.latest = Section.GEAR, draft.gear[-1]
        elif len(draft.traits) > traits:
            piece.section, self.latest = _SECTIONS[draft.traits[-1].kind], draft.traits[-1]
        elif len(draft.pools) > pools:
            piece.role, piece.section = Role.ENTRY, Section.POOLS
        elif piece.role is not Role.HEADING and (len(draft.notes) > notes or piece.section in PROSE):
            piece.fate = Fate.NOTE

    def _put(self, piece: Piece, text: str) -> None:
        draft, filler = self.draft, self.filler
        if piece is self.name:
            names.christen(draft, text, filler)
        elif piece.role is Role.NAME:
            draft.notes.append(text)
        elif piece.role is Role.CONCEPT:
            draft.concept = ", ".join(
                filter(None, (draft.concept, trimmed(names.without_scale(draft, text, filler))))
            )
        elif piece.role is Role.HEADING and not piece.is_unread:
            body, asides = without_asides(text.rstrip(": "))
            draft.notes += [text] if asides and not filler.levels.read(body) else []
        elif piece.role is Role.DETAIL and self._rates_the_item_above(text):
            draft.gear[-1].update(factors_in(text))
            message = _("“%(text)s” is taken for the factor of “%(name)s”, and not for a total.")
            draft.remark(message, text=text, name=draft.gear[-1]["name"])
        elif piece.role is Role.DETAIL and (found := labelled(text)):
            filler.detail(draft, *found)
        elif piece.role is Role.DESCRIPTION:
            self._describe(text)
        elif piece.role is not Role.ENTRY:
            filler.give_up(draft, text)
        elif piece.section in PROSE:
            self._note(piece, text)
        elif piece.section is Section.POOLS:
            self._count(text)
        elif piece.section in RATED:
            self._rate(piece, text)
        else:
            filler.item(draft, text, piece.section)

    def _rates_the_item_above(self, text: str) -> bool:
        """As "ODF: +4" does, right below "Weapon: Longsword"."""
        is_short = re.fullmatch(r"(?i)(?:[od]df|damage):? [+-]?[0-9]+", text)
        return bool(is_short and self.unrated in factors_in(text) and self.unrated not in self.draft.gear[-1])

    def _describe(self, text: str) -> None:
        factors = factors_in(text, only_stated=isinstance(self.latest, Trait))
        if isinstance(self.latest, Trait):
            self.draft.describe(self.latest.kind, self.latest.name, text)
            self.draft.details[self.latest.kind, self.latest.name].update(factors)
        elif self.latest is not None:
            self.latest["description"] = f"{self.latest.get('description', '')} {text}".strip()
            self.draft.gear[-1].update(factors)
        else:
            self.draft.notes.append(text)

    def _note(self, piece: Piece, text: str) -> None:
        draft = self.draft
        if piece.section is Section.GM_NOTES:
            draft.gm_notes = f"{draft.gm_notes}\n{text}".strip()
        else:
            draft.notes.append(text)
        if piece.is_certain:
            return
        rung = rf"(?:{self.filler.levels.word})\b"
        has_level = re.search(
            rf"[\w,] \(?{rung}|(?i:: {rung}|\({rung}\))|^{rung} [A-Z]|\w:? [+-][0-9]$", text
        )
        if has_level or factors_in(text, only_stated=True) or SCALE.search(text):
            draft.remark(
                _("“%(text)s” has a level or a factor in it, but is kept as a note."), text=text[:80]
            )
        elif re.search(r"\b[Xx]\b|[☒☑■●]", text) and (
            WOUND_WORD.search(text) or not re.search(r"\w\w", text)
        ):
            draft.remark(_("Marked wounds are kept in the notes. Mark them on the sheet."))

    def _count(self, text: str) -> None:
        text = trimmed(text)
        match = re.fullmatch(
            r"(?P<name>\D+?)(?::| -)? (?P<amount>[0-9].*)|(?P<count>[0-9][0-9,]*) ?(?P<unit>\D+)", text
        )
        name, amount = (
            (match["name"] or match["unit"], match["amount"] or match["count"]) if match else ("", "")
        )
        if cash := re.match(r"[$£€¥][0-9,]+(?=$| (?:in )?cash)", text):
            name, amount = _("Money"), cash[0]
        if ":" in text:
            name, _colon, amount = text.rpartition(":")
        if not self.filler.count(self.draft, name.strip(), amount.strip()):
            self.draft.unread.append(text)

    def _rate(self, piece: Piece, text: str) -> None:
        draft, filler = self.draft, self.filler
        rating = tidied(Rating(text, piece.level, Form.LABELLED)) if piece.level else filler.rating(text)
        if rating is None:
            if re.search(r"[^\W\d_]", without_asides(text)[0]):
                filler.assume(draft, text, piece.section)
            else:
                draft.unread.append(text)
            return
        is_stray = piece.section is Section.TRAITS and not filler.is_attribute(rating.name)
        if rating.is_unsigned and is_stray and self.uses_words:
            draft.unread.append(text)
            return
        if is_stray and not piece.is_certain and (carried := self._carried(rating, piece.group)):
            filler.item(draft, text, carried)
            draft.remark(_("The number in “%(text)s” is taken for a damage factor."), text=text)
            return
        if piece.section is Section.TRAITS and self._follows_skills(rating.name):
            piece.section, piece.doubt = (
                Section.SKILLS,
                _("“%(text)s” is taken for a skill, like the one before."),
            )
        if not (piece.is_certain or piece.level or rating.level.doubt):
            rating = replace(
                rating, level=replace(rating.level, doubt=self._doubt(rating, text, is_stray=is_stray))
            )
        filler.rate(draft, rating, piece.section, trimmed(text), piece.group)

    def _carried(self, rating: Rating, group: str) -> Section | None:
        """Where levels are words, "Claws (+2)" among the attacks is a weapon, and "Mail +2" is armour."""
        if rating.level.is_word or rating.strange_word or rating.factors or not self.uses_words:
            return None
        factor = "odf" if key(group).startswith(("attack", "damage")) else factor_of(rating.name)
        return {"odf": Section.WEAPONS, "ddf": Section.ARMOUR}.get(factor or "")

    def _follows_skills(self, name: str) -> bool:
        """With no heading, a name such as Alertness is of the same kind as the trait before it."""
        is_open = key(name) in ATTRIBUTE_OR_SKILL - set(map(key, self.filler.rules.attributes))
        return is_open and isinstance(self.latest, Trait) and self.latest.kind is TraitKind.SKILL

    def _doubt(self, rating: Rating, text: str, *, is_stray: bool) -> str:
        if rating.is_unsigned and re.search(r" - [0-9]+$", text):
            return _("the dash is not taken for a minus sign")
        if not rating.level.is_word and (
            (rating.is_unsigned and rating.level.value) or (is_stray and self.uses_words)
        ):
            return _("the number is taken for a level")
        if not rating.factors and any(re.search(r"(?:^| )[+-][0-9]", aside) for aside in rating.asides):
            return _("the number beside it is kept only as a description")
        is_odd_one = self.forms[rating.form] == 1 and self.forms.total() > 1
        if rating.form is Form.LEADING and not self.filler.is_attribute(rating.name):
            is_weapon = (
                WEAPON_WORD.match(rating.name) and self.forms[Form.LEADING] * 2 <= self.forms.total() + 1
            )
            return _("the first word is taken for its level") if is_odd_one or is_weapon else ""
        if rating.form is Form.TRAILING and is_odd_one and is_stray:
            return _("the last word is taken for its level")
        if (
            re.search(rf"(?i)\w (?:{self.filler.levels.word}) \w|:.*:", masked(rating.name))
            or len(rating.name.split()) > 7
            or _is_two_skills(rating.name)
        ):
            return _("the name may hold more than one trait")
        return ""
