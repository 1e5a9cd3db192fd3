"""What a line in the dice box means, for the member who typed it."""

from uuid import UUID

from campaigns.access import editable
from campaigns.models import Audience, Member
from characters.models import Character
from play.rolls.attempts import Attempt
from play.rolls.queries import choices
from rules.dice.box import parse_box
from rules.sheets import Sheet
from rules.trait_checks import usual_method

#: The dice box and the API call an owner's audience "roller".
AUDIENCES = {"table": Audience.TABLE, "roller": Audience.OWNER, "gm": Audience.GM, None: ""}


def attempt_in(member: Member, line: str, *, character_id: UUID | None) -> Attempt:
    rules = member.rules
    character = editable(Character, member, character_id) if character_id else None
    typed = parse_box(line, rules.ladder, choices.trait_names(member, [character]) if character else ())
    return Attempt(
        character,
        typed.trait,
        level=typed.level,
        third=typed.third,
        difficulty=typed.difficulty,
        dice=typed.notation.on(
            usual_method(rules, Sheet("", is_npc=bool(character and character.follows_npc_rules)))
        ),
        audience=AUDIENCES[typed.audience],
        label=typed.label,
        times=typed.times or 1,
    )
