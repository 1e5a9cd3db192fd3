"""Icons that stand in for a picture. Each is a shape in `static/img/emblems/`, drawn by `art/emblems.py`."""

from io import BytesIO

from django.contrib.staticfiles import finders
from django.utils.translation import gettext_lazy as _
from PIL import Image, ImageDraw

from campaigns.themes import Theme

SIDE = 384
SHAPE_SIDE = 232

#: By their names at game-icons.net: people, creatures, places and things.
EMBLEMS = {
    "barbarian": _("Barbarian"),
    "swordwoman": _("Swordswoman"),
    "visored-helm": _("Knight"),
    "wizard-face": _("Wizard"),
    "witch-face": _("Witch"),
    "woman-elf-face": _("Elf"),
    "dwarf-face": _("Dwarf"),
    "cowled": _("Hooded figure"),
    "archer": _("Archer"),
    "caveman": _("Hunter"),
    "pirate-captain": _("Pirate"),
    "sherlock-holmes": _("Detective"),
    "spy": _("Spy"),
    "top-hat": _("Top hat"),
    "plague-doctor-profile": _("Plague doctor"),
    "astronaut-helmet": _("Astronaut"),
    "android-mask": _("Android"),
    "crown": _("Crown"),
    "wolf-head": _("Wolf"),
    "bear-head": _("Bear"),
    "lion": _("Lion"),
    "stag-head": _("Stag"),
    "horse-head": _("Horse"),
    "raven": _("Raven"),
    "snake": _("Snake"),
    "rat": _("Rat"),
    "spider-alt": _("Spider"),
    "dragon-head": _("Dragon"),
    "goblin-head": _("Goblin"),
    "orc-head": _("Orc"),
    "ghost": _("Ghost"),
    "death-skull": _("Skull"),
    "vampire-dracula": _("Vampire"),
    "octopus": _("Octopus"),
    "alien-stare": _("Alien"),
    "robot-golem": _("Robot"),
    "castle": _("Castle"),
    "village": _("Village"),
    "modern-city": _("City"),
    "spooky-house": _("Old house"),
    "greek-temple": _("Temple"),
    "cave-entrance": _("Cave"),
    "forest": _("Forest"),
    "mountains": _("Mountains"),
    "island": _("Island"),
    "campfire": _("Campfire"),
    "beer-stein": _("Tavern"),
    "ringed-planet": _("Planet"),
    "galleon": _("Sailing ship"),
    "spaceship": _("Spaceship"),
    "steam-locomotive": _("Train"),
    "crossed-swords": _("Swords"),
    "revolver": _("Revolver"),
    "round-shield": _("Shield"),
    "locked-chest": _("Chest"),
    "two-coins": _("Coins"),
    "cut-diamond": _("Gem"),
    "skeleton-key": _("Key"),
    "potion-ball": _("Potion"),
    "spell-book": _("Book"),
    "scroll-unfurled": _("Scroll"),
    "magnifying-glass": _("Magnifying glass"),
    "gears": _("Gears"),
    "all-seeing-eye": _("Eye"),
}


def shape_path(name: str) -> str:
    return f"img/emblems/{name}.webp"


def draw(name: str, theme: Theme) -> BytesIO:
    """A picture file like any upload, so that everything which shows, prints or exports one can use it."""
    # Pillow's circles are jagged, so the ring is drawn large and shrunk.
    ring = Image.new("RGB", (SIDE * 3, SIDE * 3), theme.paper)
    ImageDraw.Draw(ring).circle((SIDE * 1.5, SIDE * 1.5), SIDE * 1.38, outline=theme.ink, width=9)
    picture, margin = ring.reduce(3), (SIDE - SHAPE_SIDE) // 2
    with Image.open(str(finders.find(shape_path(name)))) as shape:
        picture.paste(theme.ink, (margin, margin), shape.getchannel("A"))
    file = BytesIO()
    picture.save(file, "BMP")
    file.seek(0)
    return file
