from campaigns.models import Audience
from characters.models import Trait
from play.sessions import actions
from play.sessions.feats.actions import keep_success, mark_significant
from play.sessions.models import Feat, Purpose
from tests.access.scene import FORBIDDEN, GM_ONLY, MEMBERS, OWNER_OR_GM, REFUSED, Outcomes, Route
from tests.play.sessions.rolling import roll

#: The GM is let in, and told that a session is open already.
WHILE_ONE_IS_OPEN = Outcomes(gm=REFUSED, owner=FORBIDDEN, other=FORBIDDEN)


def plant(scene):
    hidden = {"kind": "skill", "character": scene.hero, "level": 0}
    unknown = scene.add(Trait, name=scene.secret("feat in a hidden skill"), audience=Audience.GM, **hidden)
    private = scene.secret("feat in a private skill", owner_sees=True)
    scene.add(Trait, name=private, audience=Audience.OWNER, **hidden)
    scene.past = actions.start_session(scene.gm)
    mark_significant(scene.gm, roll(scene, scene.hero, unknown.name, 1).pk)
    mark_significant(scene.gm, roll(scene, scene.hero, private, 1).pk)
    actions.end_session(scene.gm, scene.past.pk)

    scene.session = actions.start_session(scene.gm)
    actions.write_text(scene.gm, scene.session.pk, Purpose.PRIVATE, text=scene.secret("GM notes"), version="")
    blind = roll(
        scene, scene.hero, scene.secret("blind skill"), 4, audience="gm", label=scene.secret("label")
    )
    mark_significant(scene.gm, blind.pk)
    keep_success(scene.gm, scene.session.pk, character=scene.hero, skill="Spear")
    scene.feat = Feat.objects.get(skill="Spear")
    scene.roll = roll(scene, scene.hero, "Spear", 1)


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
