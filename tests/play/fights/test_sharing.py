"""Every screen is drawn from one load of the fight. Only outside a transaction, so these tests have none."""

import pytest
from django.db import transaction

from campaigns.actions import secrets
from campaigns.models import Audience
from characters.models import Trait
from characters.snapshots import sheet_of
from play.fights.access import state_to_show
from play.fights.actions import roster
from tests.factories import browser_of
from tests.play.fights.arena import Brawl, armed


@pytest.mark.django_db(transaction=True)
def test_one_load_serves_every_viewer_and_tells_each_only_what_their_own_would(table):
    ash, thug = armed(table, "Ash", 2), armed(table, "Thug", npc=True, audience=Audience.GM)
    table.add(Trait, character=ash, kind="gift", name="Wolfsblood", odf=None, ddf=1, audience=Audience.GM)
    brawl = Brawl.started(table, [ash], [thug])
    roster.add(table.gm, brawl.id, character=armed(table, "Lurker", npc=True, in_scene=False), hidden=True)
    brawl.exchange(Thug="-2", Ash="+2")
    browsers = [browser_of(each, htmx=True) for each in (table.gm, table.player, table.other)]

    def boards():
        return [browser.get(brawl.url).text for browser in browsers]

    gms, *players = sharing = boards()
    assert state_to_show(table.gm, brawl.id) is state_to_show(table.other, brawl.id)
    assert all(secret in gms for secret in ("Lurker", str(thug.pk)))
    assert not any(secret in each for secret in ("Lurker", "Wolfsblood", str(thug.pk)) for each in players)
    with transaction.atomic():
        assert boards() == sharing

    assert "Spear <b>" in players[1]
    secrets.set_audience(table.gm, Trait, Trait.objects.get(character=ash, name="Spear").pk, audience="gm")
    assert ["Spear <b>" in each for each in boards()] == [True, False, False]

    before = boards()
    with transaction.atomic():
        brawl.go_on()
        assert boards() != before
        transaction.set_rollback(True)
    assert boards() == before


def test_a_sheet_holds_all_that_its_traits_do_and_follows_a_rollback(table):
    ash = table.character()
    numbers = {"level": 2, "third": 1, "modifier": -1, "odf": 3, "ddf": 4, "weight": 0.5, "detection": True}
    words = {"difficulty": "hard", "group": "Arts", "applies_to": "sight", "requires": ["Élan"]}
    trait = table.add(Trait, character=ash, kind="power", name="Sight", audience="gm", **numbers, **words)
    assert sheet_of(ash).traits == (trait.snapshot(),)
    assert sheet_of(ash, seen_by=table.player).traits == ()
    with transaction.atomic():
        Trait.objects.update(level=3)
        assert sheet_of(ash).level("Sight") == 3
        transaction.set_rollback(True)
    assert sheet_of(ash).level("Sight") == 2
