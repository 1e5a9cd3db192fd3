from campaigns.obstacles import changed_by_time
from characters.models import Effect
from characters.wounds.models import Condition, Wound

changed_by_time.add(Wound, ("mended",))
changed_by_time.add(Condition, ("minutes",))
changed_by_time.add(Effect, ("rounds", "archived"))
