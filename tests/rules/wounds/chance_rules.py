"""Seeded random rule sets and fighters."""

from typing import Literal, get_args, get_origin

from rules.options.damage import DamageOptions
from rules.options.wounds import WoundOptions
from rules.presets import preset
from rules.sheets import Gear
from rules.wounds.systems import SYSTEMS
from tests.rules.wounds.ward import fighter


def random_rules(random, system=None):
    """Every switch and choice is drawn, so that a new option joins the properties by itself."""
    values = {"critical_scale_points": random.randint(0, 2), "dying_minutes": random.choice([None, 90])}
    for name, field in (DamageOptions.model_fields | WoundOptions.model_fields).items():
        if field.annotation is bool:
            values[name] = random.random() < 0.5
        elif get_origin(field.annotation) is Literal:
            values[name] = random.choice(get_args(field.annotation))
    return preset(**values | {"wounds": system or random.choice(list(SYSTEMS))})


def random_fighter(random):
    npc = random.random() < 0.5
    return fighter(
        strength=random.randint(-3, 3),
        capacity=random.randint(-3, 3),
        scale=random.choice([0, 0, -2, 3, 8]),
        is_npc=npc,
        minor=npc and random.random() < 0.3,
    )


def random_weapon(random):
    weapon = Gear(
        "Weapon",
        random.randint(0, 6),
        powered=random.random() < 0.3,
        heavy_blunt=random.random() < 0.3,
        pierces_scale=random.choice(["", "halve", "ignore"]),
    )
    return random.choice([weapon, weapon, None])
