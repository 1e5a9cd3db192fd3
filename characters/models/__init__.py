from characters.models.character import Character, Status
from characters.models.effect import Effect
from characters.models.gear import Gear
from characters.models.note import Note
from characters.models.pool import Pool
from characters.models.trait import Trait

__all__ = ["Character", "Effect", "Gear", "Note", "Pool", "Status", "Trait"]
