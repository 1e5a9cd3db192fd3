import pytest

from campaigns.actions.undo import undo
from campaigns.models import Audience
from characters import registries
from characters.models import Character, Trait
from characters.traits import actions
from characters.traits.forms import TraitForm
from rules import aspects, catalogues
from rules.errors import Refused
from rules.sheets import TraitKind


@pytest.fixture
def ash(table):
    return table.character(skills={"Spear": 1})


@pytest.fixture
def spear(ash):
    return Trait.objects.get()


def as_opened(form):
    """What a browser sends for a form in which nothing was touched."""
    shown = {field.name: field.value() for field in form if field.value() is not None}
    return shown | {f"initial-{name}": value for name, value in shown.items()}


def test_a_level_saves_alone_and_can_be_undone_by_its_player(table, logged, send, spear):
    send(table.player, f"traits/{spear.pk}/?only=level", level="Great", name="Ignored")
    assert Trait.objects.values_list("name", "level").get() == ("Spear", 2)
    assert logged(table.other) == ["Ash: Spear goes from Good to Great."]
    undo(table.player, table.last_entry().pk)
    assert Trait.objects.get().level == 1


def test_a_stale_dialog_does_not_overwrite_what_it_did_not_change(table, send, spear):
    opened = as_opened(TraitForm(trait=spear, member=table.player))
    actions.edit_trait(table.gm, spear.pk, level=3, name="Pike")
    assert send(table.player, f"traits/{spear.pk}/", **opened | {"group": "Combat"}).status_code == 204
    assert Trait.objects.values_list("name", "level", "group").get() == ("Pike", 3, "Combat")


@pytest.mark.parametrize("kind", list(TraitKind))
def test_an_untouched_dialog_changes_nothing(table, logged, send, ash, kind):
    table.use_rules(required_powers=True)
    trait = table.add(
        Trait, character=ash, kind=kind.value, name="Odd", level=7, requires=["A", "B"], weight=0.5
    )
    reply = send(table.gm, f"traits/{trait.pk}/", **as_opened(TraitForm(trait=trait, member=table.gm)))
    assert (reply.status_code, logged()) == (204, [])


@pytest.mark.parametrize(
    ("kind", "data", "cause"),
    [
        ("skill", {"name": "spear", "level": "0"}, "already on this sheet"),
        ("skill", {"name": "Bow", "level": "Grand"}, "not a level"),
        ("skill", {"name": "Bow"}, "Level"),
        ("skill", {"name": "x" * 121, "level": "0"}, "120"),
        ("aspect", {"name": "Proud", "level": "-1"}, "Level"),
        ("gift", {"name": " "}, "Name"),
    ],
)
def test_a_bad_trait_is_refused_with_its_cause(table, send, ash, kind, data, cause):
    reply = send(table.player, f"{ash.pk}/traits/{kind}/", **data)
    assert (reply.status_code, cause in reply.text, Trait.objects.count()) == (422, True, 1)


def test_adding_a_trait_does_not_betray_a_hidden_one_of_that_name(table, send, ash):
    table.add(Trait, character=ash, kind="fault", name="Cursed", audience=Audience.GM)
    assert send(table.player, f"{ash.pk}/traits/fault/", name="Cursed").status_code == 204


def test_a_trait_from_the_catalogue_brings_its_modifier(table, ash):
    listed = next(entry for entry in catalogues.entries(TraitKind.FAULT) if entry.modifier)
    fault = actions.add_trait(table.player, ash.pk, kind=TraitKind.FAULT, name=listed.name.upper())
    assert (fault.modifier, fault.applies_to, fault.description) == (
        listed.modifier,
        listed.applies_to,
        listed.line,
    )


def test_the_campaigns_own_skill_list_wins_over_the_catalogue(table, ash):
    table.use_rules(skills=[{"name": "Climbing", "group": "Ice", "difficulty": "very_hard"}])
    skill = actions.add_trait(table.player, ash.pk, kind=TraitKind.SKILL, name="Climbing", level=0)
    assert (skill.group, skill.difficulty) == ("Ice", "very_hard")


def test_only_the_gm_decides_what_is_rolled_in_secret(table, send, spear):
    assert send(table.player, f"traits/{spear.pk}/?only=detection", detection="on").status_code == 404
    send(table.gm, f"traits/{spear.pk}/?only=detection", detection="on")
    assert Trait.objects.get().detection


def test_a_lock_stops_traits_and_scale_but_not_the_name(table, send, ash, spear, monkeypatch):
    monkeypatch.setattr(registries, "before_traits_change", [lambda member, character: "Ask the GM."])
    refused = [
        send(table.player, f"{ash.pk}/traits/gift/", name="Lucky"),
        send(table.player, f"traits/{spear.pk}/?only=level", level=3),
        send(table.player, f"traits/{spear.pk}/remove/"),
        send(table.player, f"{ash.pk}/head/?only=scale", scale=3),
    ]
    assert [reply.text for reply in refused] == ["Ask the GM."] * 4
    send(table.player, f"{ash.pk}/head/?only=name", name="Ashen")
    assert Character.objects.get().name == "Ashen"


@pytest.mark.parametrize(("boxes", "word"), [(1, "Fair"), (2, "Good"), (3, "Great")])
def test_an_aspects_boxes_read_as_its_level(table, boxes, word):
    level = aspects.level_with(boxes)
    assert (table.campaign.rules.ladder.name(level), aspects.boxes_at(level)) == (word, boxes)


def test_an_aspects_boxes_are_ticked_and_refreshed_without_changing_its_level(table, ash):
    proud = actions.add_trait(table.player, ash.pk, kind=TraitKind.ASPECT, name="Proud", level=1)
    actions.tick_aspect(table.player, proud.pk, ticked=2)
    with pytest.raises(Refused, match="stop at 2"):
        actions.tick_aspect(table.player, proud.pk, ticked=3)
    state = Trait.objects.filter(pk=proud.pk).values_list("ticked", "level")
    assert state.get() == (2, 1)
    actions.refresh_aspects(table.player, ash.pk)
    assert state.get() == (0, 1)
