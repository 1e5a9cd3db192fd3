from django.utils.translation import gettext as _

from campaigns.access import require_gm
from campaigns.house_rules import effects
from campaigns.journal import journal
from campaigns.models import Member
from settings.models import World
from settings.packs.format import Pack
from settings.packs.installing import Installer, encode_pictures
from settings.packs.previews import Preview, preview


def import_pack(actor: Member, *, pack: Pack, with_rules: bool = False) -> Preview:
    """A rule pack leaves the world's name and colour alone, and brings the house rules that it needs."""
    require_gm(actor)
    encoded = encode_pictures(pack)
    with journal(actor, "world.installed") as entry:
        require_gm(actor)
        expected = preview(actor, pack)
        if pack.is_rules:
            Installer(entry, pack, encoded).add_contents()
            return expected
        if with_rules:
            old = entry.campaign.rules
            new = old.but(**pack.manifest.rules)
            entry.update(entry.campaign, house_rules=new.stored())
            for follow in effects.after_rules_change:
                follow(entry, old, new)
            entry.describe(_("The house rules change to suit a new world."))
        installer = Installer(entry, pack, encoded)
        if with_rules:
            installer.dress()
        installer.install()
        return expected


def describe_world(actor: Member, **fields: str) -> None:
    with journal(actor, "world.described") as entry:
        require_gm(actor)
        world = World.objects.visible_to(actor).first()
        world = entry.update(world, **fields) if world else entry.create(World, **fields)
        entry.describe(_("Changed: %(what)s") % {"what": world}, about=world)
