"""The fixed words of a world, and how names are compared."""

import re

from django.db.models import TextChoices
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.folding import fold
from rules.errors import Refused
from settings.limits import MAX_NAME


class ArticleKind(TextChoices):
    PLACE = "place", _("Place")
    POWER = "power", pgettext_lazy("a state or faction", "Power")
    PERSON = "person", _("Person")
    CREATURE = "creature", _("Creature")
    ITEM = "item", _("Item")
    TECHNOLOGY = "technology", _("Technology")
    EVENT = "event", _("Event")
    SCENARIO = "scenario", _("Scenario")
    QUEST = "quest", _("Quest")
    NOTE = "note", _("Note")


#: The kinds that a GM runs from, with encounters and calls for rolls.
PLAYED_KINDS = (ArticleKind.SCENARIO, ArticleKind.QUEST)

KIND_ICONS = {
    "place": "map-pin",
    "power": "landmark",
    "person": "user",
    "creature": "paw",
    "item": "package",
    "technology": "cpu",
    "event": "calendar",
    "scenario": "scroll",
    "quest": "flag",
    "note": "note",
}


class Stance(TextChoices):
    FRIENDLY = "friendly", _("Friendly")
    SERVES = "serves", _("Belongs to")
    NEUTRAL = "neutral", _("Neutral")
    WARY = "wary", _("Wary")
    HOSTILE = "hostile", _("Hostile")


class Shape(TextChoices):
    """The outline that stands for a creature in the size comparison."""

    HUMAN = "human", _("Human")
    CAT = "cat", _("Cat")
    WOLF = "wolf", _("Wolf")
    BEAR = "bear", _("Bear")
    ELEPHANT = "elephant", _("Elephant")
    BISON = "bison", _("Bison")
    DEER = "deer", _("Deer")
    SHELL = "shell", _("Shelled")
    SLOTH = "sloth", _("Rearing")
    BIRD = "bird", _("Bird")


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not fold(name):
        raise Refused(gettext("An article needs a name."))
    if re.search(r"[\[\]|]", name):
        raise Refused(gettext("A name can't hold [, ] or |, because links are written with them."))
    if len(name) > MAX_NAME:
        raise Refused(gettext("A name can have %(most)s characters at most.") % {"most": MAX_NAME})
    return name


def key_of(name: str) -> str:
    """A name as links compare it. Folding can lengthen text, and an index has a limit."""
    return fold(name)[: 2 * MAX_NAME]
