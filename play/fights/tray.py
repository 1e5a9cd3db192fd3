"""A player's turn. The GM has the board, which says who has yet to roll."""

from collections.abc import Iterator, Sequence

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.addresses import address
from campaigns.models import Member, Viewer
from campaigns.tray.kinds import KINDS, Item, Kind
from characters.models import Character
from play.fights.access import state_to_show
from play.fights.models import RUNNING, Combatant
from play.fights.queries.controls import controls_for


def fighting(viewer: Viewer) -> QuerySet[Combatant]:
    rows = Combatant.objects.visible_to(viewer).filter(fight__stage__in=RUNNING, fled=False)
    own = rows.filter(Character.played_by(viewer, "character__"), character__archived=False)
    return rows.none() if viewer.is_gm else own


def present(member: Member, rows: Sequence[Combatant]) -> Iterator[Item]:
    states = {pk: state_to_show(member, pk) for pk in {row.fight_id for row in rows}}
    for row in rows:
        state = states[row.fight_id]
        key, fight = str(row.pk), state.fight
        if key not in state.calls and not (state.up and state.up.id == key):
            continue
        move = controls_for(member, state, state.combatants[key], alone=False)
        if move.verb or move.turn_moves:
            yield Item(
                row.pk,
                _("%(name)s is up in %(fight)s.") % {"name": move.name, "fight": fight},
                url=address("fights:show", member.campaign_id, fight.pk),
                values={"move": move, "beat": fight.beat, "character_id": row.character_id},
                twin=f"move-{row.pk}",
                occasion=f"{fight.beat} {fight.stage}",
            )


KINDS.add(
    "turn", Kind(Combatant, "swords", present, template="fights/in_tray.html", waiting=fighting, order=20)
)
