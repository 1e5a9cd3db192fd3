"""One campaign in which every feature has been used."""

from campaigns.models import Cover
from characters.wounds.models import Nursing
from play.fights.models import Combatant, Stance
from settings.models import ImportedNote
from tests.access.area import AreaTable, area_called, area_names
from tests.factories import api_of, browser_of

#: These are about people and other campaigns, and add nothing to an archive.
ELSEWHERE = ("accounts", "people", "reuse", "server", "transfer")


def play_everything():
    """Area by area, each under its own house rules. The table's `pages` are all that the areas name."""
    table = AreaTable.make()
    table.pages = []
    people = (table.gm, table.player)
    clients = {(person, False): browser_of(person) for person in people}
    clients |= {(person, True): api_of(person) for person in people}
    for area in (area_called(name) for name in area_names() if name not in ELSEWHERE):
        table.use_rules(getattr(area, "PRESET", "classic"), **getattr(area, "RULES", {}))
        table.hero = table.character("Ash", attributes={"Strength": 1}, skills={"Spear": 1})
        area.plant(table)
        for route in area.ROUTES:
            path = route.path(table)
            if route.method == "GET":
                table.pages.append(path)
            elif "view-as" not in path:
                person = table.player if route.outcomes.owner == "ok" else table.gm
                clients[person, path.startswith("/api/")].post(
                    path, route.body(table), **(route.options or {})
                )
    # No route of any area leaves these behind.
    here = {"campaign": table.campaign}
    Nursing.objects.update_or_create(**here, character=table.hero, defaults={"surroundings": 2})
    combatant = Combatant.objects.filter(**here)[0]
    Stance.objects.update_or_create(**here, combatant=combatant, defaults={"value": -1})
    table.add(Cover)
    table.add(ImportedNote, article=table.ford, path="Places/Ford.md")
    table.use_rules()
    return table
