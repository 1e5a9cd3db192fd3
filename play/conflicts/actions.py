from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm, visible
from campaigns.journal import OpenEntry, journal
from campaigns.models import Member
from characters.acting import require_able
from characters.models import Character, Pool, Trait
from characters.pools.actions import change, pool_of
from play.conflicts import settling, tokens
from play.conflicts.efforts import Effort, did_help
from play.conflicts.models import Conflict, Help, MagicalFact, Side
from play.rolls import revising
from play.rolls.attempts import Attempt
from play.rolls.models import Roll
from play.rolls.recording import make_roll
from rules import conflicts
from rules.conflicts import Purchase
from rules.errors import Refused
from rules.sheets import TraitKind, name_key


def begin_conflict(
    actor: Member,
    *,
    character: Character,
    goal: str,
    opponent: Character | None = None,
    opponent_goal: str = "",
    difficulty: int | None = None,
    dangerous: bool = False,
    help_difficulty: int | None = None,
    costly_reaction: bool = False,
    new_round: bool = False,
) -> Conflict:
    with journal(actor, "conflict.begun") as entry:
        tokens.require_conflicts(actor)
        if opponent_goal or dangerous or costly_reaction or new_round or help_difficulty is not None:
            require_gm(actor)
        first = _in_the_open(editable(Character, actor, character.pk))
        require_able(actor, first)
        second = opponent and _in_the_open(visible(Character, actor, opponent.pk))
        if second == first or (second is None and difficulty is None):
            raise Refused(_("Choose someone else to oppose, or a difficulty to beat."))
        difficulty = None if second else difficulty
        reaction_is_action = costly_reaction or not actor.rules.free_reactions
        acting = [first, second] if second and reaction_is_action else [first]
        conflict = entry.create(
            Conflict,
            round=_round_for(entry, acting, afresh=new_round),
            difficulty=difficulty,
            dangerous=dangerous,
            help_difficulty=conflicts.usual_help_difficulty(difficulty)
            if help_difficulty is None
            else help_difficulty,
        )
        _state(entry, entry.create(Side, conflict=conflict, character=first, began_it=True), goal)
        if second:
            side = entry.create(Side, conflict=conflict, character=second, is_action=reaction_is_action)
            if opponent_goal:
                _state(entry, side, opponent_goal)
    return conflict


def state_goal(actor: Member, side_id: UUID, *, goal: str) -> None:
    with journal(actor, "conflict.goal") as entry:
        side = _open_side(actor, side_id)
        if any(each.roll_id for each in settling.sides_of(side.conflict)):
            raise Refused(_("Goals are fixed once a die is thrown."))
        _state(entry, side, goal)


def favour_aptitude(actor: Member, side_id: UUID) -> None:
    """The GM says whose aptitude suits the conflict better: one side's, or on a second tap nobody's."""
    with journal(actor, "conflict.suited") as entry:
        require_gm(actor)
        chosen = _open_side(actor, side_id)
        sides = settling.sides_of(chosen.conflict)
        if any(side.roll_id for side in sides):
            raise Refused(_("The dice are thrown. Use Correct on the roll instead."))
        for side in sides:
            entry.update(side, suited=side == chosen and not chosen.suited)
        wording = (
            _("Neither aptitude suits better.") if chosen.suited else _("%(name)s's aptitude suits better.")
        )
        entry.describe(wording % {"name": chosen}, about=chosen)


def lend_help(actor: Member, side_id: UUID, helper_id: UUID, effort: Effort) -> None:
    with journal(actor, "conflict.helped") as entry:
        side = visible(Side, actor, side_id)
        helper = _in_the_open(editable(Character, actor, helper_id))
        if side.roll_id or not side.conflict.is_open:
            raise Refused(_("It is too late to help: %(name)s has rolled.") % {"name": side})
        taking_part = any(each.character == helper for each in settling.sides_of(side.conflict))
        if taking_part or Help.objects.filter(side__conflict=side.conflict, character=helper).exists():
            raise Refused(_("%(name)s has a part in this conflict already.") % {"name": helper})
        roll = _roll(entry, effort, effort.to_help(actor, helper, side))
        entry.create(Help, side=side, character=helper, roll=roll)


def roll_side(actor: Member, side_id: UUID, effort: Effort) -> None:
    with journal(actor, "conflict.rolled") as entry:
        side = _open_side(actor, side_id)
        if side.roll_id:
            raise Refused(_("%(name)s has rolled already.") % {"name": side})
        if not all(each.goal for each in settling.sides_of(side.conflict)):
            raise Refused(_("Both sides state their goals before any die is thrown."))
        roll = _roll(entry, effort, effort.for_side(actor, side))
        for given in Help.objects.filter(side=side).with_ancestors():
            entry.update(given, added_a_die=did_help(given))
        entry.update(side, roll=roll, stands=not tokens.has_power(side.character))
        settling.settle_if_ready(entry, side.conflict)


def spend_power(actor: Member, side_id: UUID) -> None:
    with journal(actor, "conflict.pushed") as entry:
        side = _rolled_side(actor, side_id)
        assert side.roll is not None
        require_able(actor, side.character)
        tokens.spend(entry, side.character, tokens.POWER)
        revising.shift(entry, side.roll, conflicts.power_token())
        for each in settling.sides_of(side.conflict):
            entry.update(each, stands=not tokens.has_power(each.character))
        settling.settle_if_ready(entry, side.conflict)


def stand(actor: Member, side_id: UUID) -> None:
    with journal(actor, "conflict.stood") as entry:
        side = entry.update(_rolled_side(actor, side_id), stands=True)
        entry.describe(_("%(name)s spends no more power tokens.") % {"name": side}, about=side)
        settling.settle_if_ready(entry, side.conflict)


def close_conflict(actor: Member, conflict_id: UUID, *, grade: int | None = None) -> None:
    """`grade` is the GM's choice of harm, where the margin leaves one."""
    with journal(actor, "conflict.closed") as entry:
        require_gm(actor)
        settling.close(entry, _open(visible(Conflict, actor, conflict_id)), grade=grade)


def buy(actor: Member, character_id: UUID, *, purchase: str, what: str = "") -> None:
    """`what` names the aptitude, or describes the scene or the influence."""
    with journal(actor, "points.bought") as entry:
        tokens.require_conflicts(actor)
        character, bought = editable(Character, actor, character_id), Purchase(purchase)
        if bought is not Purchase.MAGIC_TOKEN and not what:
            raise Refused(_("Say what the tokens are for."))
        price = bought.price(actor.rules)
        about: list[Pool | Trait] = [tokens.spend(entry, character, tokens.POWER, price)]
        if bought is Purchase.MAGIC_TOKEN:
            about.append(change(entry, pool_of(entry, character, tokens.MAGIC), by=1))
        elif bought is Purchase.APTITUDE:
            about.append(_raise_aptitude(entry, character, what))
        wording = {
            Purchase.MAGIC_TOKEN: _("%(name)s buys a magic token. Power tokens spent: %(price)s."),
            Purchase.APTITUDE: _("%(name)s raises %(what)s by 1. Power tokens spent: %(price)s."),
            Purchase.SCENE: _("%(name)s sets a scene: “%(what)s”. Power tokens spent: %(price)s."),
            Purchase.INFLUENCE: _("%(name)s buys influence: “%(what)s”. Power tokens spent: %(price)s."),
        }[bought]
        entry.describe(wording % {"name": character, "what": what, "price": price}, about=about)


def establish_fact(actor: Member, *, text: str, character: Character | None = None, worth: int = 0) -> None:
    """It costs the character a magic token. The GM needs none, and says what a fact is worth."""
    with journal(actor, "conflict.fact") as entry:
        tokens.require_conflicts(actor)
        if character is None or worth:
            require_gm(actor)
        fact = entry.create(MagicalFact, text=text, worth=worth)
        entry.describe(_("A new magical fact: %(fact)s") % {"fact": fact}, about=fact)
        if character:
            pool = tokens.spend(entry, editable(Character, actor, character.pk), tokens.MAGIC)
            entry.describe(_("%(name)s spends a magic token.") % {"name": character}, about=pool)


def revise_fact(actor: Member, fact_id: UUID, *, text: str, worth: int) -> None:
    with journal(actor, "conflict.fact") as entry:
        require_gm(actor)
        fact = entry.update(visible(MagicalFact, actor, fact_id), text=text, worth=worth)
        entry.describe(_("A magical fact now reads: %(fact)s") % {"fact": fact}, about=fact)


def strike_fact(actor: Member, fact_id: UUID) -> None:
    with journal(actor, "conflict.fact") as entry:
        require_gm(actor)
        fact = entry.archive(visible(MagicalFact, actor, fact_id))
        entry.describe(_("No longer a magical fact: %(fact)s") % {"fact": fact}, about=fact)


def _state(entry: OpenEntry, side: Side, goal: str) -> None:
    entry.update(side, goal=goal)
    entry.describe(_("%(name)s's goal: %(goal)s") % {"name": side, "goal": goal}, about=side)


def _roll(entry: OpenEntry, effort: Effort, attempt: Attempt) -> Roll:
    assert attempt.character is not None
    require_able(entry.actor, attempt.character)
    if effort.passion:
        tokens.spend(entry, attempt.character, tokens.PASSION)
    return make_roll(entry, attempt, chosen_by=entry.actor)


def _round_for(entry: OpenEntry, acting: list[Character], *, afresh: bool) -> int:
    """One action each per round. Once a round's conflicts are over, a second action starts the next."""
    known = Conflict.objects.filter(campaign=entry.campaign)
    current = known.order_by("-round").values_list("round", flat=True).first() or 0
    actions = Side.objects.filter(conflict__in=known.filter(round=current), is_action=True)
    spent = actions.filter(character__in=acting).first()
    if spent and not afresh and known.filter(round=current, is_open=True).exists():
        message = _(
            "%(name)s has acted this round. Finish the open conflicts, or let the GM begin a new round."
        )
        raise Refused(message % {"name": spent})
    return current + 1 if afresh or spent or not current else current


def _in_the_open(character: Character) -> Character:
    if character.is_secret or character.is_template:
        raise Refused(_("Conflicts are rolled in the open. Reveal %(name)s first.") % {"name": character})
    return character


def _open(conflict: Conflict) -> Conflict:
    if not conflict.is_open:
        raise Refused(_("That conflict is over."))
    return conflict


def _open_side(actor: Member, side_id: UUID) -> Side:
    side = editable(Side, actor, side_id)
    _open(side.conflict)
    return side


def _rolled_side(actor: Member, side_id: UUID) -> Side:
    side = _open_side(actor, side_id)
    if settling.margin_of(side.conflict, settling.sides_of(side.conflict)) is None:
        raise Refused(_("Power tokens are spent after both sides have rolled."))
    return side


def _raise_aptitude(entry: OpenEntry, character: Character, name: str) -> Trait:
    traits = Trait.objects.visible_to(entry.actor).filter(character=character).with_ancestors()
    known = next((trait for trait in traits if name_key(trait.name) == name_key(name)), None)
    if known is None:
        audience = character.audience_of_numbers
        return entry.create(
            Trait, character=character, kind=TraitKind.SKILL, name=name, level=1, audience=audience
        )
    if known.kind != TraitKind.SKILL:
        raise Refused(_("%(name)s is not an aptitude, so power tokens can't raise it.") % {"name": known})
    return entry.update(known, level=(known.level or 0) + 1)
