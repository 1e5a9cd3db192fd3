from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Member
from campaigns.models.ordering import BY_NAME
from campaigns.web.fields import LevelField
from characters.limits import MAX_COPIES
from characters.models import Character, Status
from characters.queries import in_play
from play.fights import lineup, turn_order
from play.fights.forms.beats import BeatForm
from play.fights.models import FightPhase, NpcDice
from play.fights.state import FightState
from rules.combat.field import MAX_ROOM
from rules.combat.forecast.run import MAX_ROUNDS
from rules.combat.pacing import MAX_STORY_MODIFIER
from rules.combat.structures import Structure, structures_in
from rules.ladder import Ladder


class NewFightForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=100, initial=_("The fight"))
    structure = forms.ChoiceField(label=_("How it runs"))
    characters = forms.ModelMultipleChoiceField(
        Character.objects.none(),
        label=_("Who is in it"),
        help_text=_("You can add others, and copies from the bestiary, next."),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        fields: dict[str, Any] = self.fields
        fields["structure"].choices = [(each.value, each.label) for each in structures_in(member.rules)]
        active = (
            in_play(member).filter(status=Status.ACTIVE).exclude(is_npc=True, in_scene=False, is_thing=False)
        )
        fields["characters"].queryset = active.order_by("is_npc", *BY_NAME)
        party = active.filter(is_npc=False)
        free = party.exclude(pk__in=lineup.fighting_elsewhere(None, party))
        fields["structure"].initial = member.rules.fight_structure
        fields["characters"].initial = free


class SettingsForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=100)
    structure = forms.ChoiceField(
        label=_("How it runs"), help_text=_("Changing this begins the round again.")
    )
    npcs_answer = forms.BooleanField(
        label=_("NPCs roll as soon as the players have"),
        help_text=_("Turn this off to throw their dice yourself."),
        required=False,
    )
    important = forms.BooleanField(
        label=_("Its rolls are important"),
        help_text=_(
            "From the next roll, hidden luck counts. Players see their dice and who hits; you see it all."
        ),
        required=False,
    )
    npc_dice = forms.ChoiceField(label=_("NPCs' dice"), choices=NpcDice)
    room = forms.IntegerField(
        label=_("How many can reach one foe"),
        help_text=_("6 in the open, 3 or 4 where they need room, 1 or 2 at a doorway."),
        min_value=1,
        max_value=MAX_ROOM,
    )
    by_side = forms.BooleanField(label=_("In alternating turns, each side goes together"), required=False)
    initiative_each_round = forms.BooleanField(
        label=_("In alternating turns, roll initiative every round"), required=False
    )
    waits_for_initiative = forms.BooleanField(
        label=_("Players roll their own initiative or points in every round"),
        help_text=_("Otherwise the server throws them after the first, unless someone uses real dice."),
        required=False,
    )
    offence_bares = forms.BooleanField(
        label=_("In turns, all-out offence leaves no defence at all"),
        help_text=_("Otherwise it costs −2 until the fighter's next turn."),
        required=False,
    )

    def __init__(self, *data: Any, state: FightState) -> None:
        super().__init__(*data)
        fields: dict[str, Any] = self.fields
        if not state.rules.all_out:
            del fields["offence_bares"]
        offered = dict.fromkeys([*structures_in(state.rules), state.structure])
        fields["structure"].choices = [(each.value, each.label) for each in offered]
        self.initial = {name: getattr(state.fight, name) for name in fields}


class RangeForm(forms.Form):
    def __init__(self, *data: Any, ladder: Ladder) -> None:
        super().__init__(*data)
        self.fields["difficulty"] = LevelField(ladder, label=_("A shot needs"))


class PlaceForm(forms.Form):
    side = forms.CharField(label=_("Side"), max_length=40, widget=forms.TextInput({"list": "fight-sides"}))
    hidden = forms.BooleanField(label=_("Hidden until revealed"), required=False)
    arrives = forms.IntegerField(
        label=_("Arrives in round"),
        help_text=_("Hidden until then."),
        required=False,
        min_value=1,
        max_value=10 * MAX_ROUNDS,
    )


class AddForm(PlaceForm):
    character = forms.ModelChoiceField(
        Character.objects.none(), label=_("Who"), required=False, empty_label=_("Someone new")
    )
    name = forms.CharField(label=_("Name"), max_length=90, required=False)
    count = forms.IntegerField(
        label=_("How many"),
        help_text=_("Each has their own wounds."),
        min_value=1,
        max_value=MAX_COPIES,
        initial=1,
    )
    field_order = ["character", "count", "name", "level", "side", "arrives"]

    def __init__(self, *data: Any, member: Member) -> None:
        super().__init__(*data)
        fields: dict[str, Any] = self.fields
        living = Character.objects.visible_to(member).exclude(status=Status.DEAD)
        fields["character"].queryset = living.order_by("-is_template", "-is_npc", *BY_NAME)
        fields["character"].label_from_instance = _character_label
        fields["level"] = LevelField(member.rules.ladder, label=_("Level in everything"), initial=0)
        fields["side"].required = False
        fields["side"].help_text = _("If empty, NPCs join the Foes.")
        self.order_fields(self.field_order)

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["character"] or self.cleaned_data["name"]):
            self.add_error("name", _("Choose a character, or name a new one."))


class InitiativeForm(BeatForm):
    def __init__(self, *data: Any, state: FightState) -> None:
        super().__init__(*data)
        self.initial = {"beat": state.fight.beat}
        due = state.calls if state.fight.stage == FightPhase.INITIATIVE else None
        self.rollers = [
            fighter.id for fighter in turn_order.rollers(state) if due is None or fighter.id in due
        ]
        for id_ in self.rollers:
            label = str(state.combatants[id_])
            self.fields[id_] = forms.CharField(label=label, required=False, max_length=80, empty_value=None)
        if state.structure is Structure.BY_INITIATIVE:
            self.fields["want_story"] = forms.MultipleChoiceField(
                label=_("Sides that want story elements"),
                choices=[(side, side) for side in state.field.sides_standing],
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )

    def clean(self) -> None:
        dice = {id_: self.cleaned_data.pop(id_, None) for id_ in self.rollers}
        self.cleaned_data["typed"] = {id_: typed for id_, typed in dice.items() if typed is not None}


class SegmentForm(forms.Form):
    trait = forms.CharField(
        label=_("Trait"),
        help_text=_("Left empty, each rolls their fighting skill."),
        max_length=80,
        required=False,
    )
    modifier = forms.IntegerField(
        label=_("Modifier"), min_value=-MAX_STORY_MODIFIER, max_value=MAX_STORY_MODIFIER
    )
    rolls = forms.TypedChoiceField(
        label=_("Rolls"),
        coerce=int,
        choices=[(1, _("One roll")), (3, _("The median of three"))],
        widget=forms.RadioSelect({"class": "segmented"}),
    )


def _character_label(character: Character) -> str:
    return str(_("%(name)s (bestiary)") % {"name": character}) if character.is_template else character.name
