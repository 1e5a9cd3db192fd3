from collections.abc import Sequence

from campaigns.models import Member
from campaigns.panels import Values, panel
from characters.models import Character
from characters.models.pool import PARTY_POOLS
from characters.sheet.loading import Subject, loaded
from play.tracks import queries


@panel("sheet", template="tracks/parts.html#sheet", order=12)
def on_the_sheet(member: Member, character: Subject) -> Values:
    if character.is_template:
        return None
    sheet = loaded(character)
    tracks = queries.drawn(member, [sheet.row], traits={character.id: sheet.every_trait})[character.id]
    return {"tracks": tracks} if tracks else None


@panel("table-character", template="tracks/parts.html#card", order=20)
def on_the_card(member: Member, *, characters: Sequence[Character], **_arguments: object) -> Values:
    drawn = queries.drawn(member, characters)
    own = {pk: [each for each in tracks if each["character_id"]] for pk, tracks in drawn.items()}
    return {"by_id": {pk: {"tracks": tracks} for pk, tracks in own.items() if tracks}}


@panel("table", "stage-strip", template="tracks/parts.html#party", order=46, watch=[PARTY_POOLS])
def of_the_party(member: Member) -> Values:
    tracks = queries.drawn(member, [])[None]
    return {"tracks": tracks} if tracks else None
