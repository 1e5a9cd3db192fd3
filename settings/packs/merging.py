"""How a pack's definitions meet a campaign's. The preview and the installation read the same answer."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from django.utils.translation import gettext as _

from campaigns.house_rules import effects
from campaigns.journal import OpenEntry
from campaigns.models import Audience, Campaign
from characters.building.defining import define_kit
from characters.building.models import Kit
from characters.models import Character
from characters.pools.kinds import KINDS
from play.moves.models import Move
from play.own_rules.defining import define_move, define_track
from play.own_rules.queries import known_names
from play.tracks.models import Track
from rules.creation import lists
from rules.own_rules import stand_ins
from rules.ruleset import Ruleset
from rules.sheets import name_key
from settings.packs.definitions import Attribute, DefinitionEntry, named_by
from settings.packs.format import Pack
from settings.packs.reading import naming
from settings.vocabulary import key_of


def defined_in(campaign: Campaign, names: Mapping[str, str] | None = None) -> Iterator[DefinitionEntry]:
    """Everything, hidden or not. `names` gives, by their ids, the characters whose ticks are wanted."""
    names = names or {}
    yield from (DefinitionEntry("attributes", Attribute(name=name)) for name in campaign.rules.attributes)
    for listing in lists.ROWS:
        yield from (DefinitionEntry(listing, row) for row in lists.rows_of(campaign.rules, listing))
    for section, rows in (("tracks", Track.objects.all()), ("moves", Move.objects.all())):
        for row in rows.filter(campaign=campaign):
            ticked = sorted(names[pk] for pk in row.ticked if pk in names)
            yield DefinitionEntry(section, row.definition, tuple(ticked))
    yield from (DefinitionEntry("kits", row.definition) for row in Kit.objects.filter(campaign=campaign))


def change_rules(entry: OpenEntry, new: Ruleset) -> None:
    if new != (old := entry.campaign.rules):
        entry.update(entry.campaign, house_rules=new.stored())
        for follow in effects.after_rules_change:
            follow(entry, old, new)


class Merger:
    """Where a name is taken, the campaign's own stays, and the rest of the pack works with that."""

    def __init__(self, campaign: Campaign, pack: Pack) -> None:
        self.campaign, self.pack = campaign, pack
        #: Each attribute that the campaign lacks, with the trait that is rolled in its place.
        self.stand_ins = self._stand_ins() if pack.is_rules else {}
        offered = [self.fitted(each) for each in pack.definitions]
        own = {each.key: each.definition for each in defined_in(campaign)} if offered else {}
        self.new = [each for each in offered if each.key not in own]
        self.clashes = [
            each
            for each in offered
            if each.section != "attributes" and own.get(each.key, each.definition) != each.definition
        ]

    def rules(self) -> Ruleset:
        """The house rules, with the lists that they hold, as they will be."""
        rules = self.campaign.rules.but(**self.pack.manifest.rules if self.pack.is_rules else {})
        known = set(map(name_key, rules.attributes))
        added = [each.name for each in self._new("attributes") if name_key(each.name) not in known]
        rules = rules.but(attributes=[*rules.attributes, *added])
        for listing in lists.ROWS:
            if rows := [each.definition for each in self._new(listing)]:
                rules = lists.with_rows(rules, listing, rows)
        return rules

    def missing(self) -> list[str]:
        """What the new moves name, and neither the pack nor the campaign has."""
        if not self._new("moves"):
            return []
        wanted = named_by(each.definition for each in self._new("moves"))
        known = known_names(self.campaign)
        tracks = [*known.tracks, *(each.name for each in self._new("tracks"))]
        rolled = [each.name for each in self._new("moves") if each.definition.is_rolled]
        rules = self.rules()
        given = [str(kind.name) for kind in KINDS.values() if kind.used(rules)]
        pairs = (
            (wanted.tracks, tracks),
            (wanted.pools, [*tracks, *known.pools, *given]),
            (wanted.moves, [*known.moves, *rolled]),
            (wanted.tables, [*known.tables, *(each.name for each in self.pack.tables)]),
        )
        return sorted(
            {name for names, held in pairs for name in names if name_key(name) not in map(name_key, held)}
        )

    def write_rules(self, entry: OpenEntry) -> None:
        change_rules(entry, self.rules())

    def write_definitions(self, entry: OpenEntry, sheets: Mapping[str, Character]) -> None:
        """`sheets` are the pack's characters, by the keys of their names."""
        missing = self.missing()
        for each in (*self._new("tracks"), *self._new("moves"), *self._new("kits")):
            ticked = [sheets[key].pk for key in map(key_of, each.characters) if key in sheets] or None
            with naming(each.name):
                if each.section == "tracks":
                    define_track(entry, each.definition, ticked=ticked)
                elif each.section == "moves":
                    define_move(entry, each.definition, ticked=ticked, known=named_by([each.definition]))
                else:
                    define_kit(entry, each.definition)
        if self.clashes:
            told = _("These names were taken, so yours stay: %(names)s.")
            entry.describe(
                told % {"names": ", ".join(each.name for each in self.clashes)}, audience=Audience.GM
            )
        if missing:
            told = _("Its moves name these, which this campaign doesn't have yet: %(names)s.")
            entry.describe(told % {"names": ", ".join(missing)}, audience=Audience.GM)

    def _new(self, section: str) -> list[DefinitionEntry]:
        return [each for each in self.new if each.section == section]

    def _stand_ins(self) -> dict[str, str]:
        own_rules = (each for each in self.pack.definitions if each.is_own_rule)
        named = (name for each in own_rules for name in stand_ins.traits_named(each.definition))
        pairs = ((name, stand_ins.stand_in_for(name, self.campaign.rules)) for name in named)
        return {name: other for name, other in pairs if name_key(name) != name_key(other)}

    def fitted(self, each: DefinitionEntry) -> DefinitionEntry:
        if not each.is_own_rule:
            return each
        return replace(each, definition=stand_ins.with_traits_renamed(each.definition, self.stand_ins))
