"""What a character brings to a conflict, as a roll."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.models import Audience, Member
from characters.models import Character, Trait
from characters.snapshots import sheet_of
from play.conflicts.models import Help, MagicalFact, Side
from play.rolls.attempts import Attempt
from rules import conflicts
from rules.dice.typed import Typed
from rules.explained import Step
from rules.trait_checks import rating

KIND = "conflict"


@dataclass(frozen=True)
class Effort:
    faculty: str
    aptitude: str = ""
    tool: conflicts.Tool = conflicts.Tool.NONE
    #: Calling on it costs a passion token.
    passion: Trait | None = None
    facts: Sequence[MagicalFact] = ()
    modifier: int = 0
    typed: Typed = None

    def for_side(self, member: Member, side: Side) -> Attempt:
        helpers = sum(map(did_help, Help.objects.filter(side=side).select_related("roll", "side__conflict")))
        return self._attempt(member, side.character, label=side.goal, suited=side.suited, helpers=helpers)

    def to_help(self, member: Member, helper: Character, side: Side) -> Attempt:
        label = _("helping")
        return self._attempt(member, helper, label=label, needs=side.conflict.help_difficulty + 1)

    def _attempt(
        self,
        member: Member,
        character: Character,
        *,
        label: str,
        suited: bool = False,
        helpers: int = 0,
        needs: int | None = None,
    ) -> Attempt:
        steps = conflicts.modifiers(
            tool=self.tool,
            suited=suited,
            passion=self.passion.snapshot() if self.passion else None,
            facts=[conflicts.Fact(fact.text, fact.worth) for fact in self.facts],
        )
        if self.aptitude:
            steps.insert(0, _faculty(member, character, self.faculty))
        if self.modifier:
            steps.append(Step(_("Modifier"), self.modifier))
        return Attempt(
            character,
            self.aptitude or self.faculty,
            modifiers=steps,
            difficulty=needs,
            dice=conflicts.helped_dice(helpers),
            typed=self.typed,
            audience=Audience.TABLE,
            label=label,
            kind=KIND,
            final=True,
        )


def did_help(help_given: Help) -> bool:
    """Once the side's dice are thrown, a change to the helper's roll can't add one or take one away."""
    if help_given.added_a_die is not None:
        return help_given.added_a_die
    return conflicts.helps(
        help_given.roll.truth.result or 0, difficulty=help_given.side.conflict.help_difficulty
    )


def _faculty(member: Member, character: Character, name: str) -> Step:
    rated = rating(sheet_of(character, seen_by=member), name, member.rules)
    rests_on_overall_level = rated.source is None and character.overall_level_is_secret
    return Step(rated.label, rated.level, rated.step.secret or rests_on_overall_level)
