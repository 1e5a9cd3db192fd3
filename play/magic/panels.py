from django.utils.text import capfirst

from campaigns.access import visible
from campaigns.models import Member
from campaigns.panels import Link, Values, add_link, panel
from characters.models import Character
from characters.queries import Summary
from characters.snapshots import sheet_of
from play.magic import energy, queries
from play.magic.curses.queries import holding
from play.magic.shamans.queries import shaman
from play.magic.wizardry.queries import wizard

add_link(
    Link(
        lambda member: capfirst(member.rules.magic_word),
        "magic:index",
        "wand",
        order=35,
        when=lambda member: member.rules.curses or member.rules.tech_and_wizardry,
    )
)


@panel("table", "home", template="magic/petitions.html", order=8, watch=("magic.petition",))
def asked(member: Member) -> Values:
    waiting = member.rules.uses_magic and queries.waiting(member)
    return {"petitions": waiting} if waiting else None


@panel("sheet", template="magic/sheet.html", order=20)
def on_the_sheet(member: Member, character: Summary) -> Values:
    rules = member.rules
    if not rules.uses_magic or character.is_template or character.is_thing:
        return None
    row = visible(Character, member, character.id)
    sheet = sheet_of(row, seen_by=member)
    return {
        "petitions": queries.waiting(member, character_id=row.pk),
        "shaman": shaman(member, row, sheet),
        "wizard": wizard(member, row, sheet),
        "curses": holding(member, victim_id=row.pk) if rules.curses else [],
        "pool_name": energy.pool_name(rules),
    }


@panel("sheet-glance", template="magic/glance.html")
def at_a_glance(member: Member, **_arguments: object) -> Values:
    return {} if member.rules.shamanism else None


@panel("building", template="magic/homeworld.html")
def homeworld_in_the_budget(member: Member, **_arguments: object) -> Values:
    return {} if member.rules.tech_and_wizardry else None
