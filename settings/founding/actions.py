from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.founding import found_campaign
from campaigns.journal import journal
from campaigns.models import Accent, Member, UndoBy
from rules.errors import Refused
from rules.presets import DEFAULT_PRESET, preset_values
from rules.ruleset import Ruleset
from settings.packs.format import Pack
from settings.packs.installing import Installer, encode_pictures


def start_campaign(
    user: User,
    *,
    name: str,
    preset: str = DEFAULT_PRESET,
    pack: Pack | None = None,
    rules: Mapping[str, Any] | None = None,
    scenario: str = "",
) -> Member:
    """The world's rules go over the preset's, and `rules` over both. Returns the GM."""
    if not name.strip():
        raise Refused(_("A campaign needs a name."))
    ruleset = Ruleset.of({**preset_values(preset), **(pack.manifest.rules if pack else {}), **(rules or {})})
    encoded = encode_pictures(pack) if pack else {}
    with transaction.atomic():
        accent = pack.manifest.accent if pack else Accent.EMBER
        gm = found_campaign(user, name=name.strip(), rules=ruleset, accent=accent.value)
        if pack:
            with journal(gm, "world.installed", undo_by=UndoBy.NOBODY) as entry:
                installer = Installer(entry, pack, encoded)
                entry.update(installer.install(), running=installer.article(scenario))
    return gm


def start_sample(user: User, pack: Pack) -> Member:
    if not pack.manifest.sample:
        raise Refused(_("%(world)s has no ready-made scenario.") % {"world": pack.manifest.name})
    return start_campaign(user, name=pack.manifest.sample, pack=pack, scenario=pack.manifest.sample)
