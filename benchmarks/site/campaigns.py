"""The usual campaign, and larger ones. Whatever the size, the same eighteen characters are in the scene."""

from random import Random

from benchmarks.site import history
from benchmarks.site.prose import prose
from benchmarks.site.tables import Seated, add_character, new_table
from benchmarks.table import RARE_WORD, Table
from campaigns.journal import journal
from campaigns.models import Member
from characters.models import Character
from play.fights.actions.preparing import create_fight
from play.harm.actions.damage import hurt
from settings.lore.writing import unsaved_article

CHARACTERS, ARTICLES, ENTRIES = 50, 300, 5000
HERO_TRAITS, NPC_TRAITS = 60, 15
NPCS_IN_SCENE = 12


def campaign(*, times: int) -> Table:
    seated = new_table(0, traits=HERO_TRAITS)
    gm = seated.gm
    party, npcs = cast(seated, CHARACTERS * times)
    write_articles(gm, ARTICLES * times)
    fight = create_fight(gm, name="The ford", structure="simultaneous", characters=[*party[1:5], *npcs[:4]])
    hurt(gm, [each.pk for each in (party[0], party[5], *npcs[4:6])], points=3)
    history.write(seated.members, party, entries=ENTRIES * times)
    return seated.described(fight=fight.pk)


def cast(seated: Seated, size: int) -> tuple[list[Character], list[Character]]:
    gm, owners = seated.gm, [*seated.members[2:], seated.members[-1]]
    others = [
        add_character(gm, f"Companion {number}", traits=HERO_TRAITS, owner=owner)
        for number, owner in enumerate(owners)
    ]
    npcs = [
        add_character(
            gm, f"Stranger {number}", traits=NPC_TRAITS, is_npc=True, in_scene=number < NPCS_IN_SCENE
        )
        for number in range(size - 1 - len(others))
    ]
    return [seated.hero, *others], npcs


def write_articles(gm: Member, count: int) -> None:
    generator = Random(0)
    texts = (
        f"{prose(generator, 75)} spear {prose(generator, 75)} [[Place {number // 2}]]"
        + (f" {RARE_WORD}" if number < 5 else "")
        for number in range(count)
    )
    made = [unsaved_article(name=f"Place {number}", text=text) for number, text in enumerate(texts)]
    with journal(gm, "pack.installed") as entry:
        entry.create_all(article for article, _passages in made)
        entry.create_all(passage for _article, passages in made for passage in passages)
        entry.describe("The world is written.")
