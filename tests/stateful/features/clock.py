from characters.models import Character
from play.clock.models import Countdown, Downtime, Reminder
from tests.stateful.steps import check, step


def pages(game):
    return ["clock/", f"/api/v1/campaigns/{game.campaign.pk}/countdowns"]


@step()
def start_a_countdown(game):
    member = game.anyone()
    name = game.secret("countdown", known_to=[member])
    pace = {"interval": game.pick(["", 1, 5]), "unit": game.pick(["hour", "day"])}
    game.post(member, "clock/countdowns/new/", name=name, size=game.chance.randint(1, 6), hidden="on", **pace)


@step(2)
def tick_a_countdown(game):
    game.post(game.anyone(), f"clock/countdowns/{game.any(Countdown).pk}/tick/", by=game.pick([1, 1, 3, -1]))


@step()
def resize_a_countdown(game):
    countdown = game.any(Countdown)
    values = {"name": countdown.name, "size": game.chance.randint(1, 6), "owner": countdown.owner_id or ""}
    game.post(game.gm, f"clock/countdowns/{countdown.pk}/", hidden="on", **values)


@step()
def set_a_reminder(game):
    when = {"wait": game.chance.randint(1, 30), "wait_unit": "hour", "interval": game.pick(["", 2])}
    game.post(game.gm, "clock/reminders/new/", name=game.secret("reminder"), stops="on", **when)


@step()
def remove_one(game):
    model, path = game.pick([(Countdown, "countdowns"), (Reminder, "reminders")])
    game.post(game.gm, f"clock/{path}/{game.any(model).pk}/remove/")


@step()
def set_the_date(game):
    months = game.pick(["", "Thaw, 28\nDark, 3"])
    game.post(game.gm, "clock/calendar/", day=game.chance.randint(1, 4), month=2, year=412, months=months)


@step()
def plan_downtime(game):
    character = game.any(Character)
    values = {"character": character.pk, "text": "Hunts", "count": game.chance.randint(1, 30), "unit": 60}
    game.post(game.player_of(character), "clock/downtime/new/", **values)


@step(2)
def settle_downtime(game):
    plan = game.any(Downtime)
    path = game.pick([f"{plan.pk}/answer", f"{plan.pk}/answer", f"{plan.pk}/withdraw", "spend"])
    game.post(game.gm, f"clock/downtime/{path}/", reply="Done.", roll=game.pick(["", "Strength"]))


@check
def no_countdown_overflows(game):
    assert all(each.filled <= each.size for each in Countdown.objects.filter(campaign=game.campaign))
