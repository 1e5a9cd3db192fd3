from campaigns.journal import after_rows_change, before_entry_saved
from play.moves import consequences, offering, owing
from play.moves.models import MOVE
from play.rolls.consequences import on_verdict_changed
from play.rolls.offers import on_roll_panel_opened
from play.rolls.owed import OwedKind, after_owed_roll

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
on_verdict_changed.add(MOVE, consequences.FOLLOWING)
on_roll_panel_opened.add(offering.offers)
after_rows_change.add(consequences.follow_rolls)
before_entry_saved.add(consequences.refresh_cards)
