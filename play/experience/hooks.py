from characters.pools.kinds import PoolKind, add_kind, name_lazy
from play.experience.models import EXPERIENCE
from rules import experience

add_kind(PoolKind(EXPERIENCE, name_lazy("EP"), experience.uses_points))
