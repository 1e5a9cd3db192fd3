from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns import languages
from campaigns.actions.founding import found_campaign
from campaigns.journal import journal
from campaigns.models import Accent, Entry, Member, UndoBy
from rules.errors import Refused
from rules.presets import DEFAULT_PRESET, preset_values
from rules.ruleset import Ruleset
from settings.packs.format import Pack
from settings.packs.installing import Installer, encode_pictures
from settings.packs.localising import local_pack
from settings.packs.updating import INSTALLED, Update


def start_campaign(
    user: User,
    *,
    name: str,
    preset: str = DEFAULT_PRESET,
    pack: Pack | None = None,
    rules: Mapping[str, Any] | None = None,
    scenario: str = "",
    language: str = languages.USUAL,
    request_key: str = "",
) -> Member:
    """The world's rules go over the preset's, and `rules` over both. Returns the GM."""
    if not name.strip():
        raise Refused(_("A campaign needs a name."))
    languages.require_known(language)
    with translation.override(language):
        pack = local_pack(pack) if pack else None
        values = {**preset_values(preset), **(pack.manifest.rules if pack else {})}
    ruleset = Ruleset.of({**values, **(rules or {})})
    encoded = encode_pictures(pack) if pack else {}
    with transaction.atomic():
        if earlier := _made_by(user, request_key):
            return earlier
        accent = pack.manifest.accent if pack else Accent.EMBER
        gm = found_campaign(user, name=name.strip(), rules=ruleset, accent=accent.value, language=language)
        Entry.objects.filter(campaign=gm.campaign).update(request_key=request_key)
        if pack:
            with journal(gm, INSTALLED, undo_by=UndoBy.NOBODY) as entry:
                Installer(entry, pack, encoded).dress()
                installer = Update(entry.campaign, pack).carry_out(entry, encoded)
                entry.update(installer.world(), running=installer.article(scenario))
    return gm


def _made_by(user: User, request_key: str) -> Member | None:
    """A retry finds the campaign that it made before. With no campaign yet to lock, lock the user."""
    if not request_key:
        return None
    User.objects.select_for_update().get(pk=user.pk)
    seats = Member.objects.filter(user=user)
    founding = Entry.objects.filter(actor__in=seats, request_key=request_key, number=1).first()
    return founding.actor if founding else None


def start_sample(user: User, pack: Pack, *, language: str = languages.USUAL, request_key: str = "") -> Member:
    if not (sample := pack.manifest.sample):
        raise Refused(_("%(world)s has no ready-made scenario.") % {"world": pack.manifest.name})
    return start_campaign(
        user, name=sample[:100], pack=pack, scenario=sample, language=language, request_key=request_key
    )
