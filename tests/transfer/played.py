"""One campaign in which every feature has been used."""

from characters.wounds.models import Nursing
from play.fights.models import Combatant, Stance
from tests.access.scene import Scene, area_called, area_names
from tests.factories import UserFactory, api_of, browser_of

#: These are about people and other campaigns, and add nothing to an archive.
ELSEWHERE = ("accounts", "people", "transfer")


def play_everything():
    """Area by area, each under its own house rules. The scene's `pages` are all that the areas name."""
    scene = Scene.make()
    scene.outsider, scene.markers, scene.pages = UserFactory(), {}, []
    people = (scene.gm, scene.player)
    clients = {(person, False): browser_of(person) for person in people}
    clients |= {(person, True): api_of(person) for person in people}
    for area in (area_called(name) for name in area_names() if name not in ELSEWHERE):
        scene.use_rules(getattr(area, "PRESET", "classic"), **getattr(area, "RULES", {}))
        scene.hero = scene.character("Ash", attributes={"Strength": 1}, skills={"Spear": 1})
        area.plant(scene)
        for route in area.ROUTES:
            path = route.path(scene)
            if route.method == "GET":
                scene.pages.append(path)
            elif "view-as" not in path:
                person = scene.player if route.outcomes.owner == "ok" else scene.gm
                clients[person, path.startswith("/api/")].post(
                    path, route.body(scene), **(route.options or {})
                )
    # No route of any area leaves these two behind.
    here = {"campaign": scene.campaign}
    Nursing.objects.update_or_create(**here, character=scene.hero, defaults={"surroundings": 2})
    combatant = Combatant.objects.filter(**here)[0]
    Stance.objects.update_or_create(**here, combatant=combatant, defaults={"value": -1})
    scene.use_rules()
    return scene
