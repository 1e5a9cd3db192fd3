from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.models import Invite, Member
from characters.models import Character
from tests.factories import UserFactory, browser_of
from tests.pressing import Page


def test_someone_handed_a_seat_can_leave_and_come_back_to_it(table):
    table.character("Ash")
    gm, player = UserFactory(), UserFactory()
    archive = browser_of(table.gm).get(table.url("transfer/export/")).getvalue()
    reply = Page(gm, "/campaigns/import/").press("Import", archive=SimpleUploadedFile("a.zip", archive))
    home = reply["HX-Redirect"]
    Page(gm, f"{home}people/").press("Invite players")
    link = f"/join/{Invite.objects.get().code}/"
    browser_of(player).post(link)
    dialog = Page(gm, home).press("Hand back First Player")
    dialog.press("Hand back", newcomer=Member.objects.get(user=player).pk)
    Page(player, f"{home}people/").press("Leave").press("Leave")
    assert not Member.objects.filter(user=player).exists()
    assert browser_of(player).post(link).url == home
    assert Character.objects.get(owner=Member.objects.get(user=player)).name == "Ash"
