from campaigns.models.campaign import Accent, Campaign
from campaigns.models.entry import Entry, Subject, UndoBy
from campaigns.models.members import Invite, Member, Role
from campaigns.models.picture import Cover, Picture
from campaigns.models.rows import Audience, CampaignRow, Row, RowQuerySet, SecretRow, Viewer, choose

__all__ = [
    "Accent",
    "Audience",
    "Campaign",
    "CampaignRow",
    "Cover",
    "Entry",
    "Invite",
    "Member",
    "Picture",
    "Role",
    "Row",
    "RowQuerySet",
    "SecretRow",
    "Subject",
    "UndoBy",
    "Viewer",
    "choose",
]
