from typing import Any

from django.utils.translation import gettext as _

from campaigns.models import Member
from characters.models import Character
from play.magic.shamans import trances
from rules.magic import shamanism
from rules.ruleset import Ruleset
from rules.sheets import Sheet, name_key


def shaman(member: Member, character: Character, sheet: Sheet) -> dict[str, Any] | None:
    """The trance, and the skill that each pair of words would roll. `sheet` is as the member sees it."""
    rules = member.rules
    if not (rules.shamanism and shamanism.is_shaman(sheet, rules)):
        return None
    trance = trances.trance_of(character)
    trance = trance if trance and trance.is_visible_to(member) else None
    state = shamanism.State(trance.effect.kind) if trance else shamanism.State.AWAKE
    return {
        "state": state.value,
        "state_label": state.label,
        "owed": trances.rolls_owed_by(character).first() if character.is_editable_by(member) else None,
        "next_try": member.campaign.moment(trance.next_try) if trance and trance.next_try is not None else "",
        "verbs": [(verb, _meaning(verb)) for verb in rules.shaman_verbs],
        "rows": [
            (noun, _meaning(noun), [_cell(sheet, verb, noun, rules) for verb in rules.shaman_verbs])
            for noun in rules.shaman_nouns
        ],
    }


def _meaning(word: str) -> str:
    return next(
        (_(said) for usual, said in shamanism.MEANINGS.items() if name_key(usual) == name_key(word)), ""
    )


def _cell(sheet: Sheet, verb: str, noun: str, rules: Ruleset) -> dict[str, Any] | None:
    if not all(shamanism.can_use(sheet, word, rules) for word in (verb, noun)):
        return None
    skill = shamanism.spell_skill(sheet, (verb, noun), rules)
    return {"verb": verb, "level": rules.ladder.name(skill.level), "trained": skill.trained}
