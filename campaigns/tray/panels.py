from campaigns.models import Member
from campaigns.panels import Values, panel
from campaigns.tray.queries import tray_of


@panel("topbar", template="tray/tray.html", order=10)
def tray(member: Member) -> Values:
    # A shared screen has no seat, so nothing waits on it.
    return {"tray": tray_of(member)} if member.pk.int else None
