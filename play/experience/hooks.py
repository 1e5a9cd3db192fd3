from django.utils.translation import gettext_lazy as _

from characters.pools.kinds import PoolKind, add_kind
from play.experience.models import EXPERIENCE
from rules import experience

add_kind(PoolKind(EXPERIENCE, _("EP"), experience.uses_points))
