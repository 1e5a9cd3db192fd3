from campaigns.models.campaign import Accent, Campaign
from campaigns.models.entry import Entry, UndoBy
from campaigns.models.members import Invite, Member, Role
from campaigns.models.picture import Picture
from campaigns.models.rows import Audience, CampaignRow, Eyes, Row, RowQuerySet, SecretRow, choose

__all__ = [
    "Accent",
    "Audience",
    "Campaign",
    "CampaignRow",
    "Entry",
    "Eyes",
    "Invite",
    "Member",
    "Picture",
    "Role",
    "Row",
    "RowQuerySet",
    "SecretRow",
    "UndoBy",
    "choose",
]
