"""What comes of a helper's roll, inside an open journal entry."""

from django.utils.translation import gettext as _

from campaigns.journal import OpenEntry
from characters.models import Character, Effect
from play.rolls.consequences import ConsequenceKind, consequence_of
from play.rolls.models import Consequence, Roll
from rules.contests import HELP, MAX_HELPERS
from rules.errors import Refused

#: Of the roll, of its consequence, and of the effect that it leaves.
KIND = "help"


def refuse_unless_wanted(helper: Character, helped: Character) -> None:
    given = list(Effect.objects.filter(character=helped, kind=KIND).values_list("name", flat=True))
    words = {"helper": helper, "helped": helped}
    if helper == helped:
        raise Refused(_("Choose another character to help."))
    if _name(helper) in given:
        raise Refused(_("%(helper)s is already helping with %(helped)s's next roll.") % words)
    if len(given) >= MAX_HELPERS:
        raise Refused(_("%(helped)s has all the help that one roll can take.") % words)


def follow(entry: OpenEntry, roll: Roll, helped: Character) -> None:
    with consequence_of(entry, roll, KIND, helped=str(helped.pk)):
        if roll.truth.success and roll.character:
            effect = entry.create_from(
                [roll],
                Effect,
                character=helped,
                name=_name(roll.character),
                kind=KIND,
                modifier=HELP,
                ends_with_roll=True,
            )
            words = {"helper": roll.character, "helped": helped, "bonus": HELP}
            entry.describe(
                _("%(helper)s helps: +%(bonus)s on %(helped)s's next roll.") % words, about=[effect, roll]
            )


def _name(helper: Character) -> str:
    return _("Help from %(name)s") % {"name": helper}


def _decide_again(entry: OpenEntry, consequence: Consequence) -> None:
    if helped := Character.objects.filter(pk=consequence.context["helped"]).first():
        follow(entry, consequence.roll, helped)


CONSEQUENCE = ConsequenceKind(lambda consequence: consequence.roll.truth.success, _decide_again)
