from campaigns.obstacles import runs_by_itself
from characters.models import Effect
from characters.wounds.models import Condition, Wound

runs_by_itself(Wound, "mended")
runs_by_itself(Condition, "minutes")
runs_by_itself(Effect, "rounds", "archived")
