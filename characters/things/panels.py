from campaigns.models import Member
from campaigns.panels import Values, panel
from characters.sheet.loading import Subject, loaded
from characters.things import queries


@panel("cast-actions", template="characters/things.html#new", order=5)
def new(member: Member) -> Values:
    return {}


@panel("sheet-top", template="characters/things.html#keeping", order=10)
def keeping(member: Member, character: Subject) -> Values:
    if not character.is_thing:
        return None
    held = loaded(character)
    keeper = held.row.keeper
    is_seen = keeper and not keeper.archived and keeper.is_visible_to(member)
    knows_hold = character.can_edit or not held.row.secret_numbers
    return {
        "keeper": {"id": keeper.pk, "name": keeper.name} if keeper and is_seen else None,
        "cargo": queries.cargo(held.row, held.gear) if knows_hold else None,
    }


@panel("sheet", template="characters/things.html#kept", order=80)
def kept(member: Member, character: Subject) -> Values:
    things = [] if character.is_thing else queries.things_of(member, loaded(character).row)
    listed = [{"id": each.pk, "name": each.name, "is_shared": each.is_shared} for each in things]
    return {"things": listed} if listed else None
