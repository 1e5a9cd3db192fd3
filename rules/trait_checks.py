"""From a sheet and a trait's name to the check that the campaign's rules make of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rules import catalogues
from rules.attributes import unwritten_level
from rules.checks import Check
from rules.dice.method import Method
from rules.dice.methods.virtual import CancellingSigns, VirtualSigns
from rules.dice.notation import parse_method
from rules.errors import Refused
from rules.explained import Step
from rules.ruleset import Ruleset
from rules.sheets import Effect, Scope, Sheet, SkillDifficulty, Trait, TraitKind, name_key
from rules.text import gettext as _

LIFTED_TO = -1


@dataclass(frozen=True, slots=True)
class Rating:
    """The level at which a character rolls a trait, whether or not it is on the sheet."""

    name: str
    #: None for a bare level.
    kind: TraitKind | None
    level: int
    #: How the level came about: "Sword", "Pilot (untrained)", "Craft/Armour (from Craft)".
    label: str
    #: The sheet's trait that gives the level.
    source: Trait | None = None

    @property
    def trained(self) -> bool:
        return self.source is not None and self.source.name == self.name

    @property
    def step(self) -> Step:
        return Step(self.label, self.level, secret=bool(self.source and self.source.secret))


def rating(
    sheet: Sheet,
    name: str,
    rules: Ruleset,
    *,
    difficulty: SkillDifficulty = SkillDifficulty.MOST,
) -> Rating:
    name = name.strip()
    if (trait := sheet.find(name)) and trait.level is not None:
        return Rating(trait.name, trait.kind, trait.level, trait.name, trait)
    if attribute := _attribute_named(name, rules):
        level = unwritten_level(attribute, rules, overall_level=sheet.overall_level)
        return Rating(attribute, TraitKind.ATTRIBUTE, level, attribute)
    if rules.broad_skills and (narrow := _narrow_skill(sheet, name)):
        return Rating(narrow.name, narrow.kind, narrow.level or 0, narrow.name, narrow)
    if sheet.overall_level is not None:
        return Rating(name, TraitKind.SKILL, sheet.overall_level, name)
    default = rules.default_level(SkillDifficulty.EASY if is_broad(sheet, name, rules) else difficulty)
    related = _related_skill(sheet, name) if rules.broad_skills else None
    if related and related.level is not None and related.level - 1 > default:
        label = _("%(skill)s (from %(related)s, -1)") % {"skill": name, "related": related.name}
        return Rating(name, TraitKind.SKILL, related.level - 1, label, related)
    return Rating(name, TraitKind.SKILL, default, _("%(skill)s (untrained)") % {"skill": name})


def is_broad(sheet: Sheet, name: str, rules: Ruleset) -> bool:
    """A broad skill starts a level above a narrow one, as an easy skill does."""
    if not rules.broad_skills:
        return False
    narrow = (_path(each.name) for skills in (sheet.traits, rules.skills) for each in skills)
    listed = (name_key(each.name) for each in catalogues.broad_skills())
    return name_key(name) in (*listed, *(path[0] for path in narrow if len(path) > 1))


def lift(rated: Rating) -> Step | None:
    """When a high attribute helps, an untrained skill is Mediocre at worst."""
    is_low = rated.kind is TraitKind.SKILL and not rated.trained and rated.level < LIFTED_TO
    return Step(_("A high attribute helps"), LIFTED_TO - rated.level) if is_low else None


def _attribute_named(name: str, rules: Ruleset) -> str | None:
    roles = (rules.strength_trait, rules.capacity_trait, rules.infection_trait, rules.agility_trait)
    known = (*rules.attributes, *roles, rules.perception_trait, rules.willpower_trait)
    return next((each for each in known if name_key(each) == name_key(name)), None)


def _narrow_skill(sheet: Sheet, name: str) -> Trait | None:
    """People say "Climbing" for Athletic/Climbing."""
    named = [skill for skill in sheet.of_kind(TraitKind.SKILL) if _path(skill.name)[-1] == name_key(name)]
    return max(named, key=lambda skill: skill.level or 0, default=None)


def _related_skill(sheet: Sheet, name: str) -> Trait | None:
    """The broad skill, or failing that the best sibling. Medical/Surgery is broad to Surgery/Neuro."""
    *path, _narrow = _path(name)
    if not path:
        return None
    skills = [(_path(skill.name), skill) for skill in sheet.of_kind(TraitKind.SKILL)]
    broad = [skill for parts, skill in skills if parts[-1] == path[-1]]
    siblings = [skill for parts, skill in skills if parts[-2:-1] == path[-1:]]
    return max(broad or siblings, key=lambda skill: skill.level or 0, default=None)


def _path(name: str) -> list[str]:
    return [name_key(part) for part in name.split("/")]


def effects_on(
    sheet: Sheet, *scopes: Scope, important: bool = False, names: Sequence[str] = ()
) -> tuple[Effect, ...]:
    """Those whose modifier reaches a roll of these scopes. `names` are its trait's and its move's."""
    reached = (Scope.ALL, *scopes, *([Scope.IMPORTANT] if important else []))
    return tuple(
        effect
        for effect in sheet.effects
        if effect.modifier and effect.scope in reached and effect.reaches(*names)
    )


def usual_method(rules: Ruleset, sheet: Sheet | None = None) -> Method:
    shortcut = sheet is not None and sheet.is_npc and rules.npc_dice != "same"
    return parse_method(rules.npc_dice if shortcut else rules.dice)


def with_signs(method: Method, rules: Ruleset, *signs: int) -> Method:
    """Add a virtual plus or minus for each sign, and make them all as strong as the campaign has them."""
    if not method.dice.on_ladder:
        return method
    method = method.plus(*(VirtualSigns("v+" if sign > 0 else "v-") for sign in signs if sign))
    if not (rules.signs_cancel_dice and method.dice.is_fudge_pool):
        return method
    stronger = (
        CancellingSigns(f"vd{twist.word[1:]}") if isinstance(twist, VirtualSigns) else twist
        for twist in method.twists
    )
    return replace(method, twists=tuple(stronger))


def refuse_set_dice(method: Method, rules: Ruleset, usual: Method) -> None:
    """A player may place no dice beyond those that the campaign's own methods place."""
    granted = (usual, *(parse_method(kind.dice) for kind in rules.roll_kinds))
    placed = _placed(method)
    if player_may_set(method, rules) or any(placed == _placed(each) for each in granted):
        return
    if any(placed):
        raise Refused(_("Only the GM sets dice to plus or minus. Have them ask for this roll."))
    raise Refused(_("At this table only the GM sets dice. Have them ask for this roll."))


def player_may_set(method: Method, rules: Ruleset) -> bool:
    placed = _placed(method)
    return not placed or (rules.players_set_blanks and not any(placed))


def _placed(method: Method) -> list[int]:
    return sorted(die.faces[0] for die in method.hand if die.is_set)


def check_for(
    sheet: Sheet,
    trait: str,
    rules: Ruleset,
    *,
    penalty: int = 0,
    modifiers: Iterable[Step] = (),
    scope: Scope = Scope.ALL,
    important: bool = False,
    difficulty: int | None = None,
    method: Method | None = None,
    move: str = "",
) -> Check:
    """The usual roll of a trait: its level and third, the wound penalty, effects and the campaign's dice."""
    rated = rating(sheet, trait, rules)
    wounds = [Step(_("Wounds"), penalty)] if penalty else []
    reaching = effects_on(sheet, scope, important=important, names=(rated.name, move))
    effects = [Step(effect.name, effect.modifier, effect.secret) for effect in reaching]
    method = with_signs(
        method or usual_method(rules, sheet), rules, rated.source.third if rated.source else 0
    )
    return Check(
        (rated.step, *wounds, *effects, *modifiers), method, difficulty, criticals_decide(rules, method)
    )


def cap_step(steps: Sequence[Step], cap: int | None, rules: Ruleset) -> Step | None:
    """What brings a level back down to its cap. Its size tells of every step, so it is as secret as any."""
    over = 0 if cap is None else sum(step.amount for step in steps) - cap
    if cap is None or over <= 0:
        return None
    label = _("%(level)s at most") % {"level": rules.ladder.name(cap)}
    return Step(label, -over, secret=any(step.secret for step in steps))


def criticals_decide(rules: Ruleset, method: Method) -> bool:
    return rules.criticals != "off" and rules.criticals_decide and method.dice.on_ladder


def ignoring(check: Check, label: str, rules: Ruleset, *, soften: bool, after: int = 1) -> Check:
    """Waive one listed penalty, or soften a -1 to a virtual minus. The first `after` steps are the trait."""
    steps = list(check.steps)
    place = next(
        (n for n, step in enumerate(steps) if n >= after and step.label == label and step.amount < 0), None
    )
    if place is None:
        raise Refused(_("This roll has no penalty called “%(label)s”.") % {"label": label})
    if soften and steps[place].amount != -1:
        raise Refused(_("Only a penalty of -1 can be softened. Waive this one, or let it stand."))
    wording = _("%(label)s (softened)") if soften else _("%(label)s (waived)")
    steps[place] = replace(steps[place], label=wording % {"label": label}, amount=0)
    return replace(check, steps=tuple(steps), method=with_signs(check.method, rules, -soften))
