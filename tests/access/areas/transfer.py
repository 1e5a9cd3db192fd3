from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.journal import journal
from campaigns.models import Audience, Member
from characters.models import Note, Trait
from play.sessions.models import GameSession, SessionText
from settings.lore.writing import make_article
from settings.models import ImportedNote
from tests.access.area import GM_ONLY, GM_SECRET, MEMBERS, MISSING, SIGNED_IN, Outcomes, Route
from transfer.archive.exporting import export
from transfer.importing.characters import read_characters

#: A preview is its sender's alone.
SENDER = Outcomes(gm=MISSING, other=MISSING)


def plant(table):
    hidden = {"audience": Audience.GM}
    table.lurker = table.npc(table.secret("hidden npc"), **hidden)
    table.npc(table.secret("creature"), is_template=True, **hidden)
    table.add(Trait, character=table.hero, kind="fault", name=table.secret("fault"), **hidden)
    table.add(Note, character=table.hero, text=table.secret("gm note"), **hidden)
    table.add(
        Note, character=table.hero, text=table.secret("diary", owner_sees=True), audience=Audience.OWNER
    )
    table.session = table.add(GameSession, number=1)
    table.add(SessionText, session=table.session, purpose="private", text=table.secret("prep"), **hidden)
    table.seat = table.add(Member, name="Away")
    table.upload = read_characters(table.player, b"Wren\nBow: Good", "")
    with journal(table.gm, "test.planted") as entry:
        text = f"Wet.\n\n:::secret\n{table.secret('eels')}\n:::"
        article = make_article(entry, name="The weir", text=text, audience=Audience.TABLE)
        entry.create(ImportedNote, article=article, path=f"{table.secret('folder')}/The weir.md")


def archive(table):
    with export(table.gm) as file:
        return file.read()


def archive_form(table):
    return {"archive": SimpleUploadedFile("game.zip", archive(table))}


def notes_form(table):
    return {"notes": SimpleUploadedFile("Ford.md", b"Shallow.")}


AT = "/c/{campaign}/transfer"
CORRECTION = {"name": "Wren", "scale": 0, "trait0_name": "Bow", "trait0_kind": "skill", "trait0_level": 2}

ROUTES = [
    Route(f"GET {AT}/", MEMBERS),
    Route(f"GET {AT}/export/vault/", GM_ONLY),
    Route(f"POST {AT}/characters/", MEMBERS, {"text": "Tam\nAxe: Good"}),
    Route(f"POST {AT}/import-notes/", GM_ONLY, notes_form),
    Route(f"GET {AT}/preview/{{upload}}/", SENDER),
    Route(f"GET {AT}/preview/{{upload}}/0/", SENDER),
    Route(f"POST {AT}/preview/{{upload}}/0/", SENDER, CORRECTION),
    Route(f"GET {AT}/preview/{{upload}}/pieces/5/", SENDER),
    Route(f"POST {AT}/preview/{{upload}}/pieces/5/", SENDER, {"to": "attributes"}),
    Route(f"POST {AT}/preview/{{upload}}/pieces/0/join/", SENDER),
    Route(f"POST {AT}/preview/{{upload}}/words/", SENDER),
    Route(f"POST {AT}/preview/{{upload}}/confirm/", SENDER),
    Route(f"POST {AT}/preview/{{upload}}/0/leave-out/", SENDER),
    Route(f"POST {AT}/preview/{{upload}}/discard/", SENDER),
    Route(f"GET {AT}/export/", MEMBERS),
    Route(f"GET {AT}/seats/{{seat}}/", GM_ONLY),
    Route(f"POST {AT}/seats/{{seat}}/", GM_ONLY, {"newcomer": "{other}"}),
    Route(f"GET {AT}/copy/party/", MEMBERS),
    Route(f"GET {AT}/copy/sheet/{{hero}}/", MEMBERS),
    Route(f"GET {AT}/copy/sheet/{{lurker}}/", GM_SECRET),
    Route(f"GET {AT}/copy/session/{{session}}/", MEMBERS),
    Route(f"GET {AT}/print/sheet/{{hero}}/", MEMBERS),
    Route(f"GET {AT}/print/sheet/{{lurker}}/", GM_SECRET),
    Route(f"GET {AT}/print/session/{{session}}/?log", MEMBERS),
    *(Route(f"GET {AT}/print/{name}/", MEMBERS) for name in ("blank", "party", "bestiary", "rules")),
    Route("GET /campaigns/import/", SIGNED_IN),
    Route("POST /campaigns/import/", SIGNED_IN, archive_form),
    Route("GET /api/v1/campaigns/{campaign}/export", MEMBERS),
    Route("POST /api/v1/campaigns/import", SIGNED_IN, archive, {"content_type": "application/zip"}),
]
