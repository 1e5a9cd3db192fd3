from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from play.moves import owing, queries
from play.moves.kinds import Kind, Landing
from rules.own_rules.moves import MAX_CHAIN
from rules.own_rules.sense import Known


def field(_known: Known, _typed: str) -> forms.Field:
    """Typed, since a move may name itself before it is saved."""
    widget = forms.TextInput({"placeholder": _("its name"), "autocomplete": "off", "list": "move-names"})
    return forms.CharField(label=_("Move"), required=False, widget=widget)


def land(landing: Landing) -> None:
    entry, use = landing.entry, landing.use
    move = queries.named(queries.defined(entry.campaign.pk), landing.what.owe)
    if move is None or not move.definition.is_rolled:
        landing.leave_to_the_gm(_("%(what)s can no longer be rolled, so %(name)s doesn't owe it."))
    elif use.depth >= MAX_CHAIN:
        landing.leave_to_the_gm(_("The chain of moves ends here. Ask %(name)s for %(what)s to go on."))
    else:
        other = use.character if landing.what.on == "target" else use.target
        owing.owe(
            entry, landing.whom, move.definition, target=other, depth=use.depth + 1, secret=landing.is_secret
        )


KIND = Kind(
    title=gettext_lazy("Ask for a move"),
    field=field,
    describe=lambda each, _size: _("Must roll %(name)s") % {"name": each.owe},
    land=land,
)
