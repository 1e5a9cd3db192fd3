"""A note that is imported again and again, among undos, with a new secret each time."""

from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.models import Audience
from settings.models import Article
from tests.stateful.steps import step
from transfer.models import Upload


def pages(game):
    return [f"world/articles/{each.pk}/" for each in Article.objects.filter(name="The toll house")]


@step()
def import_a_note(game):
    text = f"The toll is {game.chance.randint(1, 9)}. %%{game.secret('toll')}%%"
    game.post(game.gm, "transfer/import-notes/", notes=SimpleUploadedFile("The toll house.md", text.encode()))
    game.post(game.gm, f"transfer/preview/{Upload.objects.latest('created').pk}/confirm/")
    for each in Article.objects.filter(name="The toll house", audience=Audience.GM):
        game.post(game.gm, f"audience/settings.article/{each.pk}/", audience="table")
