from importlib import import_module

from campaigns.journal import after_rows_change, before_entry_saved
from play.moves import applying, kinds, offering, owing
from play.moves.models import MOVE
from play.rolls.consequences import on_verdict_changed
from play.rolls.offers import on_roll_panel_opened
from play.rolls.owed import OwedKind, after_owed_roll
from rules.own_rules.definitions import QUALIFIERS

for name in QUALIFIERS:
    kinds.KINDS.add(name, import_module(f"play.moves.consequences.{name}").KIND)

after_owed_roll.add(
    MOVE,
    OwedKind(
        owing.after_owed,
        adjust=owing.as_a_move,
        revisable=True,
        choices=offering.owed_options,
        choose=offering.take_owed_options,
    ),
)
on_verdict_changed.add(MOVE, applying.FOLLOWING)
on_roll_panel_opened.add(offering.offers)
after_rows_change.add(applying.follow_rolls)
before_entry_saved.add(applying.refresh_cards)
