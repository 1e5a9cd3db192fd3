"""A newer edition of a pack, in a running campaign."""

from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import translation

from campaigns.actions.undo import undo
from campaigns.journal import journal
from campaigns.models import Audience
from characters.models import Character, Trait
from play.possessions.models import Payment
from play.tracks.models import Track
from settings.lore.actions import archive_article
from settings.lore.queries import source
from settings.models import Article, Foe, Passage, RandomTable, Receipt, Relation, Revision
from settings.packs.actions import import_pack
from settings.packs.previews import newer_editions, payments_on_offer, preview
from settings.packs.reading import read_pack
from settings.packs.shipped import shipped_rules
from tests.factories import browser_of
from tests.settings.test_archives import zipped

FIRST = {
    "world.yaml": "name: Marsh\nrules: {currency: Eels, gear: [{name: Net, price: 2}, {name: Pole}]}",
    "articles/Ford.md": "Shallow.\n\n:::secret\nThe miller drowned him.\n:::",
    "articles/Mill.md": "---\ntags: [old]\n---\nIt turns.",
    "articles/Raid.md": "---\naudience: gm\nencounters: [{name: Dusk, foes: {Eel: 1}}]\n---\nAt dusk.",
    "characters/bestiary/eel.json": '{"name": "Eel", "skills": {"Bite": 0, "Swim": 1}}',
    "rules/damp.yaml": "tracks: [{name: Damp, max: 3}]",
    "tables.yaml": "[{name: Weather, rows: [fog]}]",
}
SECOND = {
    "world.yaml": "name: Marsh\nrules: {currency: Pay, gear: [{name: Net, price: 5}, {name: Pole, odf: 1}]}",
    "articles/Ford.md": "Deep.\n\n:::secret\nThe miller drowned him.\n:::",
    "articles/Mill.md": "---\ntags: [new]\n---\nIt burns.",
    "articles/Raid.md": "---\naudience: gm\nencounters: [{name: Dusk, foes: {Eel: 4}}]\n---\nAt dawn.",
    "articles/Weir.md": "---\nrelations: [{to: Mill}]\nholder: Mill\n---\nNew.",
    "characters/bestiary/eel.json": '{"name": "Eel", "skills": {"Bite": 2, "Swim": 2, "Hide": 1}}',
    "rules/damp.yaml": "tracks: [{name: Damp, max: 6}]",
    "tables.yaml": "[{name: Weather, rows: [rain]}]",
}


def pack_of(files):
    return read_pack({path: text.encode() for path, text in files.items()})


def article(name):
    return Article.objects.get(name=name)


def change(table, row, **values):
    with journal(table.gm, "test") as entry:
        entry.update(row, **values)


def levels():
    return dict(Trait.objects.filter(character__name="Eel").values_list("name", "level"))


@pytest.fixture
def marsh(table):
    import_pack(table.gm, pack=pack_of(FIRST), with_rules=True)
    return table


def test_what_the_gm_never_touched_is_updated_in_secret_and_undone_as_one(marsh):
    gm, told = marsh.gm, marsh.log(marsh.player)
    upload = SimpleUploadedFile("marsh.zip", zipped(SECOND))
    browser_of(gm).post(marsh.url("world/pack/add/"), {"pack": upload})
    assert (source(gm, article("Mill")), article("Mill").tags) == ("It burns.", ["new"])
    assert Revision.objects.get(article=article("Mill")).text == "It turns."
    assert (Foe.objects.get().count, RandomTable.objects.get().rows) == (4, "rain")
    assert (levels(), Track.objects.get().definition.max.base) == ({"Bite": 2, "Swim": 2, "Hide": 1}, 6)
    assert not any("miller" in each.text for each in Passage.objects.visible_to(marsh.player))
    assert not Trait.objects.visible_to(marsh.player).filter(name="Hide").exists()
    assert marsh.log(marsh.player) == told
    again = preview(gm, pack_of(SECOND))
    assert (again.new, again.updated, again.kept) == ({}, {}, {})
    undo(gm, marsh.last_entry().pk)
    assert (source(gm, article("Mill")), levels()) == ("It turns.", {"Bite": 0, "Swim": 1})
    assert preview(gm, pack_of(SECOND)).new == {"articles": ["Weir"]}


def test_what_the_gm_changed_stays_part_by_part_through_every_edition(marsh, edit):
    gm = marsh.gm
    edit(article("Mill"), text="Mine.")
    change(marsh, Trait.objects.get(name="Bite"), level=-1)
    change(marsh, Trait.objects.get(name="Swim"), archived=True)
    rules = gm.campaign.rules.but(currency="Shells", gear=[{"name": "Net", "price": 2}])
    change(marsh, gm.campaign, house_rules=rules.stored())
    for text in ("It burns.", "It falls."):
        done = import_pack(gm, pack=pack_of(SECOND | {"articles/Mill.md": f"---\ntags: [new]\n---\n{text}"}))
        assert (done.kept["articles"], done.kept["characters"]) == (["Mill"], ["Eel"])
        assert (source(gm, article("Mill")), article("Mill").tags) == ("Mine.", ["new"])
        assert levels() == {"Bite": -1, "Hide": 1}
        rules = gm.campaign.rules
        assert (rules.currency, [(each.name, each.price) for each in rules.gear]) == ("Shells", [("Net", 5)])


def test_what_was_removed_or_renamed_comes_back_only_if_asked_for(marsh, edit):
    archive_article(marsh.gm, article("Mill").pk)
    edit(article("Ford"), name="Crossing")
    for row in (Character.objects.get(name="Eel"), Track.objects.get()):
        change(marsh, row, archived=True)
    done = import_pack(marsh.gm, pack=pack_of(SECOND))
    assert done.removed == {"characters": ["Eel"], "articles": ["Ford", "Mill"], "tracks": ["Damp"]}
    assert [each.name for each in Article.objects.all()] == ["Crossing", "Raid", "Weir"]
    assert not (Relation.objects.exists() or Track.objects.exists() or Character.objects.exists())
    import_pack(marsh.gm, pack=pack_of(SECOND), restore=True)
    assert (source(marsh.gm, article("Mill")), Track.objects.count()) == ("It burns.", 1)


def test_nothing_hidden_is_revealed(marsh):
    change(marsh, article("Mill"), audience=Audience.GM)
    change(marsh, article("Raid"), audience=Audience.TABLE)
    bolder = {
        "articles/Ford.md": "Deep. The miller drowned him.",
        "articles/Mill.md": "---\nsheet: Miller\n---\nIt burns.",
        "characters/npcs/miller.json": '{"name": "Miller"}',
    }
    assert import_pack(marsh.gm, pack=pack_of(SECOND | bolder)).kept == {"articles": ["Ford", "Raid"]}
    assert {each.text for each in Passage.objects.visible_to(marsh.player)} == {
        "Shallow.",
        "At dusk.",
        "New.",
    }
    assert source(marsh.gm, article("Mill")) == "It burns."
    assert not Character.objects.visible_to(marsh.player).exists()


def test_a_world_taken_without_its_rules_never_changes_them_nor_a_namesake_of_the_gms(table, write):
    mill, rules = write("Mill", "It turns."), table.gm.campaign.rules
    import_pack(table.gm, pack=pack_of(FIRST))
    assert import_pack(table.gm, pack=pack_of(SECOND)).clashes == {"articles": ["Mill"]}
    assert (source(table.gm, mill), table.gm.campaign.rules) == ("It turns.", rules)


def test_an_upload_from_before_receipts_is_read_from_the_journal(marsh, edit):
    Receipt.objects.all().delete()
    edit(article("Ford"), text="Mine.")
    archive_article(marsh.gm, article("Raid").pk)
    change(marsh, Trait.objects.get(name="Swim"), archived=True)
    for _edition in range(2):
        assert import_pack(marsh.gm, pack=pack_of(SECOND)).removed == {"articles": ["Raid"]}
        texts = [source(marsh.gm, each) for each in Article.objects.all()]
        assert (texts, levels()) == (["Mine.", "It burns.", "New."], {"Bite": 0})


@pytest.mark.parametrize("answer", ["", "decline/"])
def test_the_gm_alone_is_offered_a_newer_shipped_pack_until_they_answer(table, answer):
    horror = shipped_rules()["horror"]
    import_pack(table.gm, pack=replace(horror, version="older", tables=()))
    gm, offer = browser_of(table.gm), "There is a newer edition"
    assert offer in gm.get(table.url("world/")).text
    assert offer not in browser_of(table.player).get(table.url("world/")).text
    assert "Panic" in browser_of(table.gm, htmx=True).get(table.url("world/pack/update/horror/")).text
    gm.post(table.url(f"world/pack/update/horror/{answer}"))
    assert (newer_editions(table.gm), RandomTable.objects.exists()) == ([], not answer)


@pytest.mark.parametrize(("first", "later"), [("en", "de"), ("de", "fr")])
def test_a_change_of_language_does_not_bring_a_pack_twice(table, first, later):
    for language in (first, later):
        change(table, table.gm.campaign, language=language)
        with translation.override(language):
            done = import_pack(table.gm, pack=shipped_rules()["horror"])
    assert (done.is_update, done.new, done.updated, done.removed) == (True, {}, {}, {})


def test_a_packs_payment_waits_for_the_gm_to_start_it(table):
    manifest = "name: Marsh\nrules: {currency: Eels}\npayments: [{reason: Rent, amount: -1200, unit: week}]"
    import_pack(table.gm, pack=pack_of({"world.yaml": manifest}), with_rules=True)
    assert not Payment.objects.exists()
    assert "Rent" not in browser_of(table.player).get(table.url("stash/")).text
    assert "Start Rent" in browser_of(table.gm).get(table.url("stash/")).text
    browser_of(table.gm).post(table.url("stash/payments/"), payments_on_offer(table.gm)[0])
    payment = Payment.objects.get()
    assert (payment.amount, payment.pool.name, payment.unit) == (-1200, "Eels", "week")
    assert payments_on_offer(table.gm) == []
