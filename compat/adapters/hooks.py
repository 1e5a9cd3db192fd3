"""The functions that registered callbacks, before each became a hook."""

from collections.abc import Callable
from typing import Any

from campaigns import journal, obstacles
from campaigns.actions import undo
from campaigns.house_rules import effects
from campaigns.log import cards
from campaigns.models import Row
from characters import registries
from characters.building import drafts
from play.clock import alarms
from play.rolls import owed, revising

Callback = Callable[..., Any]


def indexer(keep_up: Callback) -> Callback:
    return journal.after_entry_saved.add(keep_up)


def sequel(follow: Callback) -> Callback:
    return journal.after_rows_change.add(follow)


def echo(stir_more: Callback) -> Callback:
    return journal.before_entry_saved.add(stir_more)


def guard(check: Callback) -> Callback:
    return undo.before_undo.add(check)


def runs_by_itself(model: type[Row], *fields: str) -> None:
    obstacles.changed_by_time.add(model, fields)


def card(model: type[Row], template: str) -> Callback:
    return lambda present: cards.on_row_logged.add(model, cards.Card(template, present)).present


def forecaster(tell: Callback) -> Callback:
    return effects.on_rules_previewed.add(tell)


def follower(follow: Callback) -> Callback:
    return effects.after_rules_change.add(follow)


def sign_of_play(sign: Callback) -> Callback:
    return effects.before_rules_edited.add(sign)


def trait_lock(lock: Callback) -> Callback:
    return registries.before_traits_change.add(lock)


def json_extras(values_by_id: Callback) -> Callback:
    return registries.on_characters_serialised.add(values_by_id)


def outfitter(outfit: Callback) -> Callback:
    return registries.after_character_made.add(outfit)


def charger(charges_by_id: Callback) -> Callback:
    return drafts.on_budget_counted.add(charges_by_id)


def add_alarm(alarm: alarms.Alarm) -> None:
    alarms.on_time_passing.add(alarm)


def on_revised(listener: Callback) -> Callback:
    return revising.after_roll_revised.add(listener)


def consequence(
    kind: str, *, cancelled: Callback | None = None, refresh: Callback | None = None, revisable: bool = False
) -> Callback:
    def register(follow: Callback) -> Callback:
        return owed.after_owed_roll.add(kind, owed.OwedKind(follow, cancelled, refresh, revisable)).follow

    return register
