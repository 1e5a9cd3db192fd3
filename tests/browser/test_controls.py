"""How many controls a newcomer meets in a plain campaign. The bounds are what release 0.1.0 showed."""

from characters.cast.actions import make_character, make_npc
from characters.models import Gear, Trait
from play.clock.actions import advance_clock
from play.harm.actions.damage import hurt
from play.rolls.actions.rolling import roll_trait
from play.sessions.actions import end_session, start_session
from settings.founding.actions import start_campaign
from tests.browser.pages import visit
from tests.factories import Table, UserFactory, seat
from tests.play.fights.arena import Brawl

#: The names of the controls that show without a tap, however far down the page. A closed menu is one.
CONTROLS = """() => [...document.querySelectorAll("a[href], button, summary, select, textarea, input")]
  .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.matches(".skip-link"))
  .map((each) => (each.ariaLabel || each.textContent || each.name).trim().replace(/\\s+/g, " "))"""


def crowded(page, campaign, character=None, **most):
    """The pages that show more controls than their bound, each with all its controls."""
    home = f"/c/{campaign.pk}/"
    paths = {"lobby": "/", "home": home, "table": f"{home}table/"}
    found = {}
    for name, bound in most.items():
        visit(page, paths.get(name) or f"{home}characters/{character.pk}/")
        controls = page.evaluate(CONTROLS)
        assert "More" in controls or "New campaign" in controls
        if len(controls) > bound:
            found[name] = controls
    return found


def test_a_campaign_that_uses_no_new_feature_shows_no_more_controls_than_it_did(screen):
    gm = start_campaign(UserFactory(), name="The Long Thaw")
    campaign, laptop = gm.campaign, screen(gm)
    assert crowded(laptop, campaign, lobby=5, home=12, table=27) == {}

    player, other = seat(campaign, "First Player"), seat(campaign, "Second Player")
    ash = make_character(player, name="Ash")
    make_character(other, name="Birch")
    thug = make_npc(gm, name="Thug", level=0)
    Gear.objects.create(campaign=campaign, character=ash, name="Spear")
    phone = screen(player)
    assert crowded(laptop, campaign, ash, home=13, table=54, sheet=47) == {}
    assert crowded(phone, campaign, ash, lobby=5, home=14, table=25, sheet=45) == {}

    session = start_session(gm)
    roll_trait(player, Trait.objects.get(character=ash, name="Agility").pk)
    assert crowded(laptop, campaign, ash, home=13, table=58, sheet=47) == {}
    assert crowded(phone, campaign, ash, home=14, table=28, sheet=45) == {}

    hurt(gm, [ash.pk], points=3)
    advance_clock(gm, 60)
    end_session(gm, session.pk)
    assert crowded(laptop, campaign, ash, home=13, table=63, sheet=48) == {}
    assert crowded(phone, campaign, ash, home=14, table=30, sheet=47) == {}

    Brawl.started(Table(campaign, gm, player, other), [ash], [thug])
    assert crowded(laptop, campaign, ash, table=75, sheet=53) == {}
