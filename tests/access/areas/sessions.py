from campaigns.models import Audience
from characters.models import Trait
from play.rolls.actions.asking import roll_owed
from play.sessions import actions
from play.sessions.feats.actions import keep_success, mark_significant
from play.sessions.models import Feat, Purpose
from tests.access.area import FORBIDDEN, GM_ONLY, MEMBERS, OWNER_OR_GM, REFUSED, Outcomes, Route
from tests.play.sessions.rolling import roll

#: The GM is let in, and told that a session is open already.
WHILE_ONE_IS_OPEN = Outcomes(gm=REFUSED, owner=FORBIDDEN, other=FORBIDDEN)


def plant(table):
    hidden = {"kind": "skill", "character": table.hero, "level": 0}
    unknown = table.add(Trait, name=table.secret("feat in a hidden skill"), audience=Audience.GM, **hidden)
    private = table.secret("feat in a private skill", owner_sees=True)
    table.add(Trait, name=private, audience=Audience.OWNER, **hidden)
    table.past = actions.start_session(table.gm)
    mark_significant(table.gm, roll(table, table.hero, unknown.name, 1).pk)
    mark_significant(table.gm, roll(table, table.hero, private, 1).pk)
    secret_feats(table)
    recap = f"We won.\n:::secret\n{table.secret('passage of a recap')}\n:::"
    actions.write_text(table.gm, table.past.pk, Purpose.RECAP, text=recap, version="")

    table.session = actions.start_session(table.gm)
    actions.write_text(table.gm, table.session.pk, Purpose.PRIVATE, text=table.secret("GM notes"), version="")
    blind = roll(
        table, table.hero, table.secret("blind skill"), 4, audience="gm", label=table.secret("label")
    )
    mark_significant(table.gm, blind.pk)
    keep_success(table.gm, table.session.pk, character=table.hero, skill="Spear")
    table.feat = Feat.objects.get(skill="Spear")
    table.roll = roll(table, table.hero, "Spear", 1)


def secret_feats(table):
    """Two are earned by blind rolls. As the session ends, one brings a new skill and the other waits."""
    learner = table.character("Learner")
    learned, waiting = table.secret("skill from a secret feat"), table.secret("secret feat that waits")
    for skill in (learned, waiting):
        mark_significant(table.gm, roll(table, learner, skill, 4, audience="gm").pk)
    actions.end_session(table.gm, table.past.pk)
    roll_owed(table.gm, Feat.objects.get(character=learner, skill=learned).owed_id, typed=4)
    assert Trait.objects.filter(character=learner, name=learned).exists()


ROUTES = [
    Route("GET /c/{campaign}/sessions/", MEMBERS),
    Route("GET /c/{campaign}/sessions/{session}/", MEMBERS),
    Route("GET /c/{campaign}/sessions/{past}/", MEMBERS),
    Route("GET /c/{campaign}/sessions/{session}/wrap-up/", MEMBERS),
    Route("GET /c/{campaign}/sessions/{past}/wrap-up/", MEMBERS),
    Route("POST /c/{campaign}/sessions/start/", WHILE_ONE_IS_OPEN),
    Route("POST /c/{campaign}/sessions/{past}/reopen/", WHILE_ONE_IS_OPEN),
    Route("POST /c/{campaign}/sessions/{session}/end/", GM_ONLY),
    Route("POST /c/{campaign}/sessions/{session}/rename/", GM_ONLY, {"title": "The ford"}),
    Route("POST /c/{campaign}/sessions/{session}/texts/shared/", MEMBERS, {"text": "Buy rope."}),
    Route("POST /c/{campaign}/sessions/{session}/texts/recap/", GM_ONLY, {"text": "We won."}),
    Route("POST /c/{campaign}/sessions/significant/{roll}/", OWNER_OR_GM),
    Route("POST /c/{campaign}/sessions/{session}/keep/", GM_ONLY, {"character": "{hero}", "skill": "Pilot"}),
    Route("POST /c/{campaign}/sessions/feats/{feat}/drop/", GM_ONLY),
    Route("POST /api/v1/campaigns/{campaign}/sessions", WHILE_ONE_IS_OPEN),
    Route("POST /api/v1/sessions/{session}/end", GM_ONLY),
    Route("POST /api/v1/rolls/{roll}/significant", OWNER_OR_GM),
]
