"""Who really sees a row, which may be fewer than its audience, and what stands in the others' way."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.models import Member, Role, SecretRow
from campaigns.readers import EVERYONE, GMS_ONLY, Readers


def in_the_way(row: SecretRow) -> list[SecretRow]:
    """The rows that keep some of its audience from it, such as a passage's hidden article."""
    meant = row.own_readers()
    return list(dict.fromkeys(each for each in row.hidden_with() if not meant <= each.own_readers()))


def names_of(readers: Readers, row: SecretRow) -> str:
    players = Member.objects.filter(campaign=row.campaign_id, role=Role.PLAYER, pk__in=readers.players or ())
    return ", ".join(players.values_list("name", flat=True))


def who_sees(row: SecretRow) -> str:
    """In words, for the GM alone."""
    readers = row.readers()
    if readers == EVERYONE:
        seen = _("Everyone at the table sees it.")
    elif readers != GMS_ONLY and (names := names_of(readers, row)):
        seen = _("Seen only by the GM and %(players)s.") % {"players": names}
    else:
        seen = _("No player sees it.")
    return " ".join([seen, *(_why_not(row, cover) for cover in in_the_way(row))])


def _why_not(row: SecretRow, cover: SecretRow) -> str:
    meant, words = row.own_readers(), {"what": capfirst(cover.full_name)}
    if meant == EVERYONE:
        return _("It is for the whole table, but “%(what)s” is hidden.") % words
    words["players"] = names_of(meant, row)
    return _("It is for %(players)s, but “%(what)s” is hidden.") % words
