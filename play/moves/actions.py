from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from campaigns.access import editable, not_found, require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Member
from characters.acting import require_able
from characters.models import Character, Trait
from characters.snapshots import sheet_of
from play.fights.actions import turns
from play.moves import applying, costs, joining, owing, queries
from play.moves.models import Move, State, Use
from play.moves.outcomes import outcome_of
from play.rolls import recording
from play.rolls.actions.rolling import KIND
from play.rolls.attempts import Attempt
from play.rolls.forms.fields import modifier_steps
from play.rolls.models import OwedRoll, Roll
from play.rolls.revising import revise, sum_of
from rules.dice.typed import Typed, read_typed
from rules.errors import Refused
from rules.explained import Step
from rules.own_rules.moves import Terms, rerolls_of, terms_for
from rules.sheets import Sheet


@dataclass(frozen=True)
class Choices:
    """What the user of a move decides."""

    target_id: UUID | None = None
    traits: Sequence[str] = ()
    options: Mapping[str, int] = field(default_factory=dict)
    #: In place of the move's own.
    difficulty: int | None = None
    modifier: int = 0
    #: A use of Fudge points that is declared beforehand.
    spend: str = ""
    typed: Typed = None
    #: The name of the trait that it draws on, where it is about one.
    about: str = ""
    #: Facts of the scene that bear on the roll.
    facts: Sequence[Step] = ()
    #: Whether it takes the place of an attack in a fight. None leaves that to the move.
    takes_turn: bool | None = None

    def terms(self, move: Move, sheet: Sheet, member: Member) -> Terms:
        chosen = terms_for(
            move.definition,
            sheet,
            member.rules,
            traits=self.traits,
            options=self.options,
            difficulty=self.difficulty,
        )
        return replace(chosen, modifiers=(*chosen.modifiers, *self.facts, *modifier_steps(self.modifier)))


@dataclass(frozen=True)
class Intent:
    """A use of a move that has been found to be allowed."""

    character: Character
    target: Character | None
    terms: Terms
    attempt: Attempt
    means: costs.Means
    rerolls: int
    move: Move
    subject: Trait | None


def intent_of(actor: Member, character_id: UUID, move: UUID | str, choices: Choices) -> Intent:
    character = _in_play(editable(Character, actor, character_id))
    row, sheet = find_move(actor, move), sheet_of(character, seen_by=actor)
    definition, words = row.definition, {"name": character, "move": row}
    if not (actor.is_gm or row.is_held_by(sheet)):
        raise Refused(_("%(name)s doesn't have %(move)s.") % words)
    if not definition.while_stopped:
        require_able(actor, character)
    target = _in_play(visible(Character, actor, choices.target_id)) if choices.target_id else None
    if definition.needs_target and (target is None or (definition.opposed and target == character)):
        raise Refused(_("%(move)s needs a target. Choose someone for it.") % words)
    terms, means = choices.terms(row, sheet, actor), costs.means_of(actor.campaign, character)
    if means.shortfall(actor, terms.cost):
        raise Refused(means.shortfall(actor, terms.cost, secrets=queries.secrets_from(actor)))
    attempt = replace(
        owing.attempt_for(character, terms, target=target), typed=choices.typed, spend=choices.spend
    )
    subject = joining.subject_for(actor, character, definition, choices.about)
    rerolls = rerolls_of(definition, sheet, actor.rules)
    return Intent(character, target, terms, attempt, means, rerolls, row, subject)


def use_move(
    actor: Member,
    character_id: UUID,
    move: UUID | str,
    choices: Choices | None = None,
    *,
    apply: bool = False,
) -> Use:
    """By the move's id or name. The cost is paid after the roll, so that it doesn't hinder that."""
    choices = choices or Choices()
    with journal(actor, KIND) as entry:
        intent = intent_of(actor, character_id, move, choices)
        if intent.terms.move.joins_roll:
            joining.keep_for_next_roll(entry, intent.character, intent.move, intent.subject)
        use = _carry_out(entry, intent, apply=apply)
        if intent.terms.move.takes_a_turn if choices.takes_turn is None else choices.takes_turn:
            turns.give_up_attack(entry, intent.character)
        return use


def join_roll(entry: OpenEntry, *, character_id: UUID, move_id: UUID, about: str) -> Use:
    """Inside the entry of a roll that has taken the move's modifier."""
    return _carry_out(entry, intent_of(entry.actor, character_id, move_id, Choices(about=about)), apply=True)


def _carry_out(entry: OpenEntry, intent: Intent, *, apply: bool) -> Use:
    actor = entry.actor
    character, target, definition = intent.character, intent.target, intent.terms.move
    roll = recording.make_roll(entry, intent.attempt, chosen_by=actor) if definition.is_rolled else None
    if roll:
        owing.resist(entry, roll, definition, target)
    else:
        said = _("%(name)s uses %(move)s on %(target)s.") if target else _("%(name)s uses %(move)s.")
        words = {"name": character, "move": joining.label_of(definition, intent.subject), "target": target}
        entry.describe(said % words, about=[character, target])
    costs.pay(entry, intent.means, intent.terms.cost)
    if intent.subject and definition.boxes:
        joining.tick_boxes(entry, intent.subject, definition.boxes)
    use = entry.create(
        Use,
        audience=Audience.OWNER,
        character=character,
        target=target,
        roll=roll,
        data=definition.stored(),
        options=dict(intent.terms.options),
        rerolls=intent.rerolls,
    )
    # With no roll there is no point to spend first. What comes of a blind roll is the GM's to apply.
    if roll is None or (apply and roll.is_visible_to(actor)):
        applying.apply(entry, use)
    return use


def apply_outcome(actor: Member, roll_id: UUID) -> Use:
    with journal(actor, "move.applied") as entry:
        use = undecided(actor, roll_id)
        if outcome_of(use) is None:
            raise Refused(_("That roll isn't settled yet: it waits for the opponent, or for the GM."))
        applying.apply(entry, use)
        return use


def skip_outcome(actor: Member, roll_id: UUID) -> None:
    with journal(actor, "move.skipped") as entry:
        visible(Roll, actor, roll_id)
        require_gm(actor)
        use = entry.update(undecided(actor, roll_id), state=State.SKIPPED)
        entry.describe(_("The GM waives what comes of %(move)s.") % {"move": use}, about=use.roll)


def reroll_move(actor: Member, roll_id: UUID, *, typed: Typed = None) -> Use:
    """The same check, on new dice. A point that was spent on the old ones goes with them."""
    with journal(actor, "roll.rerolled") as entry:
        use = undecided(actor, roll_id)
        if not (use.rerolls and use.roll):
            raise Refused(_("There is no re-roll left for this %(move)s.") % {"move": use})
        if not actor.is_gm and Use.objects.filter(character=use.character, created__gt=use.created).exists():
            raise Refused(
                _("%(name)s has made another move since, so this one stands.") % {"name": use.character}
            )
        recording.refuse_typed_dice(actor, typed)
        truth = sum_of(entry, use.roll)
        method = truth.check.method
        throw = method.throw(recording.server_dice) if typed is None else read_typed(method, typed)
        entry.update(use, rerolls=use.rerolls - 1)
        fresh = replace(truth, throw=throw, later=())
        revise(entry, use.roll, fresh, why=_("Re-rolled"), verdict=None, typed=typed is not None)
        return use


def ask_for_move(
    actor: Member,
    character_ids: Sequence[UUID],
    move: UUID | str,
    *,
    difficulty: int | None = None,
    target_id: UUID | None = None,
) -> list[OwedRoll]:
    """Anyone can be asked, whether or not they have the move."""
    with journal(actor, "roll.asked") as entry:
        require_gm(actor)
        row = find_move(actor, move)
        if not row.definition.is_rolled:
            raise Refused(
                _("%(move)s rolls nothing, so it can't be owed. Use it from a sheet.") % {"move": row}
            )
        target = _in_play(visible(Character, actor, target_id)) if target_id else None
        characters = [_in_play(visible(Character, actor, pk)) for pk in dict.fromkeys(character_ids)]
        return [
            owing.owe(entry, each, row.definition, target=target, difficulty=difficulty)
            for each in characters
        ]


def find_move(actor: Member, move: UUID | str) -> Move:
    if isinstance(move, UUID):
        return visible(Move, actor, move)
    found = queries.named(queries.defined(actor.campaign_id), move)
    if found is None or not found.is_visible_to(actor):
        raise Refused(_("move: There is no move called “%(name)s”.") % {"name": move})
    return found


def undecided(actor: Member, roll_id: UUID) -> Use:
    use = queries.use_behind(visible(Roll, actor, roll_id).pk)
    if use is None:
        raise not_found()
    if not use.character.is_editable_by(actor):
        raise PermissionDenied(_("Only its owner or the GM can do that."))
    if use.is_decided:
        raise Refused(_("What comes of that roll has been settled already."))
    return use


def _in_play(character: Character) -> Character:
    if character.is_template:
        raise Refused(_("A bestiary entry can't take part in a move. Bring a copy of it into play first."))
    return character
