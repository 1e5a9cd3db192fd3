"""The traits that the house rules name for a job, such as adding strength to a blow."""

from rules.explained import Step
from rules.sheets import Sheet


def role(sheet: Sheet, name: str) -> Step:
    """A missing trait counts as the baseline, or as the one level that a quick NPC was given."""
    trait = sheet.find(name)
    if trait is None or trait.level is None:
        return Step(name, sheet.overall_level or 0, secret=sheet.overall_level is not None)
    return Step(trait.name, trait.level, trait.secret)
