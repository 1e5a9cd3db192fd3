import json
from random import Random

import pytest

from play.moves.models import Move
from play.own_rules import actions
from play.tracks.models import Track
from rules.own_rules.definitions import TrackDefinition
from settings.lore.actions import write_article
from story.scenes.actions import playing
from tests.factories import browser_of
from tests.play.own_rules.seance import SANITY, always
from tests.pressing import Page
from tests.rules.own_rules.made_up import any_move, any_track


def editor(table, row):
    return Page(table.gm, table.url(f"rules/own/{row._meta.model_name}s/{row.pk}/"))


def preview(page, **typed):
    [save] = [each for each in page.buttons if each.label == "Save"]
    return browser_of(page.person, htmx=True).post(f"{page.path}preview/", save.form["values"] | typed).text


@pytest.mark.parametrize("seed", range(5))
def test_a_definition_passes_through_the_editor_unchanged(table, seed):
    chance = Random(seed)
    for row in (
        actions.save_track(table.gm, any_track(chance)),
        actions.save_move(table.gm, any_move(chance, owes=["Feat"], opposed=seed % 2)),
    ):
        assert (
            editor(table, row)
            .press("Save", name="Kept" if row.name == "Feat" else row.name, text="Seen")
            .status_code
            == 204
        )
        saved = type(row).objects.get().data
        assert json.loads(json.dumps(saved).replace("Kept", "Feat")) == (
            row.definition.model_copy(update={"text": "Seen"}).stored()
        )


@pytest.mark.parametrize(
    ("kind", "examples"), [("track", "sanity fatigue heat supplies"), ("move", "ward fear mesmerise healing")]
)
def test_every_example_saves_as_it_stands(table, kind, examples):
    for key in examples.split():
        assert (
            Page(table.gm, table.url(f"rules/own/{kind}s/new/?from={key}")).press("Save").status_code == 204
        )


def test_a_refusal_names_and_marks_its_field(seance, table):
    reply = editor(table, Track.objects.get()).press("Save", **{"stages-1-at": 3})
    assert (reply.text, reply["X-Invalid"]) == (
        "Stage 2: Value: Another stage begins there already.",
        "stages-1-at",
    )


def test_an_edit_and_a_removal_show_their_effect_first(seance, table):
    seance.mark(-4)
    page = editor(table, Track.objects.get())
    shown = preview(page, name="Nerve", **{"stages-0-at": 5})
    assert "Ash goes from 4/8 to 4/8 (Shaken)." in shown
    assert "These moves follow its new name: Ward of Salt." in shown
    assert "It leaves these sheets: Ash." in page.press("Remove").text
    assert seance.tracks()["Sanity"]["stage"] is None


def test_a_second_editor_is_asked_before_replacing_the_firsts_work(seance, table):
    track = Track.objects.get()
    stale = editor(table, track)
    actions.save_track(table.gm, TrackDefinition(**SANITY | {"max": 20}), track.pk)
    assert "while you were editing" in stale.press("Save").text
    assert stale.press("Save", insist="name").status_code == 204


def test_a_new_outcome_goes_before_the_last(seance, table):
    page = editor(table, Move.objects.get())
    drawn = page.press("Add an outcome").text
    assert drawn.index('name="outcomes-1-when-0-measure"') < drawn.index("It looks back.")


@pytest.mark.parametrize("path", ["rules/reference/", "transfer/print/rules/"])
def test_the_reference_words_each_rule_and_leaves_out_the_hidden(seance, table, path):
    seance.track(name="Taint", max=3, hidden=True)
    seance.move(name="Peek", cost={"Taint": 1}, outcomes=always())
    text = browser_of(table.gm).get(table.url(path)).text
    for words in (
        "At 3 or less: Shaken (−1 on every roll).",
        "Roll Occult Lore. The difficulty is Good.",
        "Sanity by the margin",
        "Peek",
    ):
        assert words in text
    assert "Taint" not in text


def test_the_printed_sheet_has_its_tracks(seance, table):
    assert (
        "Sanity 8/8" in browser_of(table.player).get(table.url(f"transfer/print/sheet/{seance.ash.pk}/")).text
    )


def test_a_scenes_end_brings_recovery_and_ends_its_effects(seance, table):
    seance.track(name="Breath", max=3, recovery=[{"amount": "all", "per": "scene"}])
    seance.move(name="Sprint", cost={"Breath": 2}, outcomes=always({"effect": "Ahead", "until": "scene"}))
    playing.name_scene(table.gm, "The alley")
    seance.use("Sprint")
    assert (seance.value("Breath"), seance.effects()) == (1, ["Ahead"])
    playing.name_scene(table.gm, "The roof")
    assert (seance.value("Breath"), seance.effects()) == (3, [])


def test_a_moves_name_in_bold_calls_for_it(seance, table):
    text = "## The crypt\n\nThe lid slides off: **Ward of Salt, Great**."
    playing.begin_scene(
        table.gm, write_article(table.gm, name="Crypt", text=text, kind="scenario", audience="gm").pk
    )
    dialog = Page(table.gm, table.url("table/")).press("Ward of Salt, Great")
    assert dialog.press("Ask").status_code == 204
    [owed] = seance.owed()
    assert (owed["reason"], owed["difficulty"]) == ("Ward of Salt", 2)


def test_consequences_wait_in_the_tray(seance, table):
    seance.use(total=-2, apply=False)
    [item] = seance.get(f"{seance.campaign}/waiting", table.player)["items"]
    assert (item["kind"], item["text"]) == ("move", "Ash: Ward of Salt\nSanity −3")
