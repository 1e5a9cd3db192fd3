from django.utils.translation import gettext as _

from campaigns.access import require_gm
from campaigns.journal import journal
from campaigns.models import Audience, Member
from settings.models import World
from settings.packs.format import Pack
from settings.packs.installing import Installer, encode_pictures
from settings.packs.merging import change_rules
from settings.packs.previews import Preview, preview_of
from settings.packs.updating import INSTALLED, Update, as_first_named


def import_pack(actor: Member, *, pack: Pack, with_rules: bool = False, restore: bool = False) -> Preview:
    """Add a pack, or update an earlier edition of it. `restore` brings back what was removed of that.

    A rule pack leaves the world's name and colour alone, and brings the house rules that it needs.
    """
    require_gm(actor)
    encoded = encode_pictures(pack)
    with journal(actor, INSTALLED) as entry:
        require_gm(actor)
        pack = as_first_named(entry.campaign, pack)
        if with_rules and not pack.is_rules:
            change_rules(entry, entry.campaign.rules.but(**pack.manifest.rules))
            entry.describe(_("The house rules change to suit a new world."))
            Installer(entry, pack, encoded).dress()
        update = Update(entry.campaign, pack, restore=restore)
        expected = preview_of(update)
        installer = update.carry_out(entry, encoded)
        if not pack.is_rules:
            installer.world()
        return expected


def decline_edition(actor: Member, *, pack: Pack) -> None:
    with journal(actor, "world.declined") as entry:
        require_gm(actor)
        if (update := Update(entry.campaign, pack)).marks:
            update.decline(entry)
            told = _("This campaign keeps its edition of %(pack)s.")
            entry.describe(told % {"pack": pack.manifest.name}, audience=Audience.GM)


def describe_world(actor: Member, **fields: str) -> None:
    with journal(actor, "world.described") as entry:
        require_gm(actor)
        world = World.objects.visible_to(actor).first()
        world = entry.update(world, **fields) if world else entry.create(World, **fields)
        entry.describe(_("Changed: %(what)s") % {"what": world}, about=world)
