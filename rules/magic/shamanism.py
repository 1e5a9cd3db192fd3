"""A shaman enters a trance, then casts with the lowest skill among a spell's verbs and nouns."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from rules.checks import CRITICAL
from rules.errors import Refused
from rules.explained import Explained, Step
from rules.ruleset import Ruleset
from rules.sheets import Sheet, TraitKind, name_key
from rules.text import gettext as _
from rules.text import gettext_noop
from rules.trait_checks import Rating, rating

#: Game minutes between a stuck shaman's tries at waking.
WAKING_INTERVAL = 30
#: The most that standing, a hallucinogen or distraction can each move a trance's difficulty.
MAX_SWAY = 2

#: What the usual words cover. A campaign's own words explain themselves.
MEANINGS = {
    "Summon": gettext_noop("draws near what exists already"),
    "Banish": gettext_noop("sends away, without destroying"),
    "Shape": gettext_noop("alters"),
    "Water": gettext_noop("rain, snow, any liquid"),
    "Fire": gettext_noop("heat and lightning"),
    "Earth": gettext_noop("stone, soil, bone, any solid"),
    "Wind": gettext_noop("air and sound"),
    "Spirit": gettext_noop("ancestors, animal spirits, gods"),
    "Man": gettext_noop("people and their bodies"),
    "Animal": gettext_noop("other life that moves"),
    "Plant": gettext_noop("life that stays put"),
}


class State(StrEnum):
    AWAKE = "awake"
    IN_TRANCE = "trance"
    STUCK = "stuck"

    @property
    def label(self) -> str:
        return {"awake": _("Awake"), "trance": _("In trance"), "stuck": _("Stuck in trance")}[self.value]


@dataclass(frozen=True, slots=True)
class Cast:
    works: bool
    then: State


def is_shaman(sheet: Sheet, rules: Ruleset) -> bool:
    """A sheet with the trance skill counts too, so that a missing gift never traps a shaman."""
    return bool(sheet.find(rules.shaman_gift, TraitKind.GIFT) or sheet.find(rules.trance_skill))


def trance_difficulty(
    rules: Ruleset, *, standing: int = 0, hallucinogen: int = 0, distraction: int = 0
) -> Explained[int]:
    return Explained.sum(
        Step(_("Base"), rules.trance_difficulty),
        Step(_("Standing with the spirits"), -standing),
        Step(_("Hallucinogen"), -hallucinogen),
        Step(_("Distraction"), distraction),
    )


def spell_words(words: Iterable[str], rules: Ruleset) -> tuple[str, ...]:
    """The campaign's spelling of each, verbs first. A spell needs a verb and a noun."""
    known = {name_key(word): word for word in (*rules.shaman_verbs, *rules.shaman_nouns)}
    asked = {name_key(word) for word in words}
    if strange := sorted(asked - known.keys()):
        raise Refused(
            _("“%(word)s” is not a word of power. Choose from: %(words)s.")
            % {"word": strange[0][:40], "words": ", ".join(known.values())}
        )
    chosen = tuple(word for key, word in known.items() if key in asked)
    if not (set(chosen) & set(rules.shaman_verbs) and set(chosen) & set(rules.shaman_nouns)):
        raise Refused(_("A spell needs at least one verb and one noun."))
    return chosen


def can_use(sheet: Sheet, word: str, rules: Ruleset) -> bool:
    return rules.unknown_words or sheet.overall_level is not None or sheet.find(word) is not None


def spell_skill(sheet: Sheet, words: Iterable[str], rules: Ruleset) -> Rating:
    ratings = []
    for word in words:
        if not can_use(sheet, word, rules):
            raise Refused(
                _("%(name)s doesn't know the word %(word)s, and this table allows no unknown words.")
                % {"name": sheet.name, "word": word}
            )
        ratings.append(rating(sheet, word, rules))
    return min(ratings, key=lambda each: each.level)


def after_meditating(*, success: bool) -> State:
    return State.IN_TRANCE if success else State.AWAKE


def after_casting(*, margin: int, natural: int) -> Cast:
    if natural <= -CRITICAL:
        return Cast(works=False, then=State.STUCK)
    return Cast(works=margin >= 0, then=State.IN_TRANCE if margin >= -1 else State.AWAKE)


def waking_difficulty(*, entered_at: int, tries_so_far: int) -> int:
    return entered_at - tries_so_far


def after_stirring(*, success: bool, natural: int) -> State:
    return State.AWAKE if success or natural >= CRITICAL else State.STUCK
