"""The campaign's own gifts, faults and powers, and what it hides of every list. They have an editor of their
own, so the house rules show each only once it is in use."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from rules.options.base import Name, Option, OptionGroup
from rules.options.traits import Factor, Label
from rules.text import gettext_noop as _

MAX_LISTED = 150
MAX_HIDDEN = 1000

COUNTS = {
    "ordinary": _("Ordinary"),
    "minor": _("Minor"),
    "double": _("Counts double"),
    "nothing": _("Counts for nothing"),
}
WEIGHTS = {"ordinary": 1, "minor": 0.5, "double": 2, "nothing": 0}

Sentence = Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)]


class ListedTrait(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Annotated[Name, Option(_("Name"), "")]
    group: Annotated[Label, Option(_("Group"), "")] = ""
    description: Annotated[Sentence, Option(_("In a line"), "")] = ""
    modifier: Annotated[Factor, Option(_("Modifier"), "")] = 0
    applies_to: Annotated[Label, Option(_("On"), "")] = ""
    ddf: Annotated[Factor, Option(_("Defence"), "")] = 0
    counts: Annotated[
        Literal["ordinary", "minor", "double", "nothing"], Option(_("Counts as"), "", COUNTS)
    ] = "ordinary"


Listed = Annotated[tuple[ListedTrait, ...], Field(max_length=MAX_LISTED)]
_OFFERED_FIRST = _("These are offered first to whoever builds a character.")


class ListOptions(OptionGroup):
    group_title = _("Lists")

    gifts: Annotated[
        Listed, Option(_("This campaign's gifts"), _OFFERED_FIRST, when=lambda rules: bool(rules.gifts))
    ] = ()
    faults: Annotated[
        Listed, Option(_("This campaign's faults"), _OFFERED_FIRST, when=lambda rules: bool(rules.faults))
    ] = ()
    powers: Annotated[
        Listed, Option(_("This campaign's powers"), _OFFERED_FIRST, when=lambda rules: bool(rules.powers))
    ] = ()
    not_offered: Annotated[
        tuple[Name, ...],
        Field(max_length=MAX_HIDDEN),
        Option(
            _("Not offered"),
            _("Nobody is offered these as they build a character. Sheets that have one keep it."),
            when=lambda rules: bool(rules.not_offered),
        ),
    ] = ()
