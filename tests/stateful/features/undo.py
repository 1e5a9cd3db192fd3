from campaigns.log import reading
from campaigns.models import Entry, UndoBy
from tests.stateful.steps import step


@step(4)
def undo_the_last_thing(game):
    entries = Entry.objects.filter(campaign=game.campaign, undone=False).exclude(undo_by=UndoBy.NOBODY)
    for entry in entries.order_by("-number")[:1]:
        if reading.show([entry], game.gm):
            game.post(game.gm, f"/api/v1/log/{entry.pk}/undo")


@step(2)
def undo_something_earlier(game):
    game.press_any(game.anyone(), "log/", leading_to="/undo/")
