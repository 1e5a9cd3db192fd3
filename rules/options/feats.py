from typing import Annotated, Literal

from pydantic import Field

from rules.options.base import Level, Option, OptionGroup
from rules.text import gettext_noop as _


def _feats(rules: "FeatOptions") -> bool:
    return rules.advancement == "feats"


class FeatOptions(OptionGroup):
    group_title = _("Advancement")

    advancement: Annotated[
        Literal["feats", "experience", "awards"],
        Option(
            _("How characters improve"),
            _("This is how traits rise once play has begun."),
            choices={
                "feats": _("Experience feats"),
                "experience": _("Experience points"),
                "awards": _("Awards by the GM"),
            },
        ),
    ] = "feats"
    feats_per_session: Annotated[
        int,
        Field(ge=1, le=10),
        Option(_("Feats in a session"), _("Each character keeps this many successes at most."), when=_feats),
    ] = 3
    learning: Annotated[
        Level,
        Option(_("Learning"), _("Everyone rolls their feats at this level."), is_level=True, when=_feats),
    ] = -2
    feat_natural_four: Annotated[
        bool,
        Option(
            _("A natural +4 always succeeds"),
            _("Even the best skill rises when a feat's dice all show plus."),
            when=_feats,
        ),
    ] = False
