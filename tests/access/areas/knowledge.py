from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns import pictures
from campaigns.models import Audience
from play.sessions.actions import end_session, start_session
from play.sessions.models import GameSession
from settings.lore.actions import write_article
from story.knowledge.actions import notebook, showing
from story.knowledge.models import Discovery
from story.knowledge.queries.sources import Source
from story.scenes.actions.playing import begin_scene
from story.scenes.outline import Kind
from story.scenes.queries.scenarios import outline_of
from tests.access.area import GM_ONLY, GM_SECRET, MEMBERS, PRIVATE, Route
from tests.access.areas.log import png


def plant(table):
    gm, secret, own = table.gm, table.secret, [table.player.pk]

    def hidden(name, text="", **fields):
        return write_article(gm, name=name, text=text, audience=Audience.GM, **fields)

    table.session = GameSession.objects.visible_to(gm).filter(is_open=True).first() or start_session(gm)
    culprit = hidden(secret("name in a clue"), kind="person")
    widow = hidden(secret("person met by one", owner_sees=True), secret("notes on a person"), kind="person")
    table.plot = hidden(
        secret("mystery"),
        f"## The mill\n\n> {secret('passage shown to one', owner_sees=True)}\n\n{secret('plot')}\n\n"
        f"- [ ] {secret('clue found by one', owner_sees=True)}\n- [ ] {secret('unfound clue')}\n"
        f"- [ ] [[{culprit}]] did it",
        kind="scenario",
    )
    begin_scene(gm, table.plot.pk)
    written = outline_of(gm, table.plot)
    found, unfound, common = (part.key for part in written.of_kind(Kind.CLUE))
    table.unfound = unfound
    table.clue = showing.show(gm, Source("part", table.plot.pk, found), to=own)
    showing.show(gm, Source("part", table.plot.pk, common))
    showing.show(gm, Source("part", table.plot.pk, written.of_kind(Kind.PASSAGE)[0].key), to=own)
    showing.show(gm, Source("person", widow.pk), to=own)
    table.letter = hidden("Letter", f"Come at once.\n\n:::secret\n{secret('passage of a letter')}\n:::")
    table.handout = showing.show(gm, Source("article", table.letter.pk))
    caption = secret("caption of a handout", owner_sees=True)
    table.sketch = showing.show_upload(gm, pictures.encode(png()), title=caption, to=own).picture
    note = secret("note on a handout", owner_sees=True)
    notebook.write_note(table.player, Discovery, table.handout.pk, text=note, version="")
    text = f"- [ ] Find the boy\n\n:::secret\n- [ ] {secret('objective')}\n:::"
    table.quest = write_article(gm, name="The boy", kind="quest", text=text)
    table.objective, unspoken = (part.key for part in outline_of(gm, table.quest).of_kind(Kind.CLUE))
    notebook.set_objective(gm, table.quest.pk, unspoken, done=True)
    end_session(gm, table.session.pk)


def both(path, outcomes, data=None):
    return [Route(f"GET {path}", outcomes), Route(f"POST {path}", outcomes, data)]


K = "/c/{campaign}/known"
ROUTES = [
    Route(f"GET {K}/", MEMBERS),
    Route(f"GET {K}/{{handout}}/", MEMBERS),
    Route(f"GET {K}/{{clue}}/", PRIVATE),
    Route("GET /c/{campaign}/pictures/{sketch}/", PRIVATE),
    Route("GET /c/{campaign}/world/articles/{plot}/", GM_SECRET),
    *both(f"{K}/{{clue}}/share/", PRIVATE),
    *both(f"{K}/{{clue}}/note/", PRIVATE, {"text": "Hmm"}),
    *both(f"{K}/quests/{{quest}}/note/", MEMBERS, {"text": "Hmm"}),
    Route(f"POST {K}/{{clue}}/take-back/", GM_ONLY),
    Route(f"POST {K}/quests/{{quest}}/objectives/{{objective}}/", GM_ONLY, {"done": "true"}),
    *both(f"{K}/show/article/{{plot}}/", GM_ONLY, {"to": "{other}"}),
    *both(f"{K}/show/part/{{plot}}/{{unfound}}/", GM_ONLY),
    *both(f"{K}/upload/", GM_ONLY, lambda table: {"picture": SimpleUploadedFile("a.png", png().read())}),
    Route(f"POST {K}/clear/", GM_ONLY),
    Route("POST /api/v1/articles/{letter}/show", GM_ONLY),
    Route("POST /api/v1/articles/{plot}/show", GM_SECRET),
    Route("POST /api/v1/campaigns/{campaign}/screens/clear", GM_ONLY),
    Route("GET /api/v1/campaigns/{campaign}/known", MEMBERS),
    Route("GET /api/v1/campaigns/{campaign}/waiting", MEMBERS),
]
