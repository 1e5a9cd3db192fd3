from django.contrib.auth.tokens import default_token_generator

from accounts.tokens import issue_token
from tests.access.area import FORBIDDEN, MISSING, OK, PUBLIC, REFUSED, SIGNED_IN, Outcomes, Route
from tests.factories import PASSWORD, UserFactory

#: The outsider is the server's admin here. Being a GM gives no such power.
ADMIN_ONLY = Outcomes(gm=FORBIDDEN, owner=FORBIDDEN, other=FORBIDDEN, outsider=OK)
NOBODY = Outcomes(MISSING, MISSING, MISSING, MISSING, MISSING)


def plant(table):
    table.outsider.is_admin = True
    table.outsider.save()
    table.forgetful = UserFactory()
    table.key = default_token_generator.make_token(table.forgetful)
    issue_token(table.gm.user, table.secret("GM's token"))
    issue_token(table.player.user, table.secret("player's token", owner_sees=True, gm_sees=False))
    table.token = table.player.user.tokens.get()


ROUTES = [
    Route("GET /sign-in/", PUBLIC),
    Route("POST /sign-out/", PUBLIC),
    Route("GET /welcome/spent/", PUBLIC),
    Route("GET /reset/{forgetful}/{key}/", PUBLIC),
    Route("POST /reset/{forgetful}/guess/", NOBODY, {"password": "a long way round"}),
    Route("GET /account/", SIGNED_IN),
    Route("POST /account/password/", SIGNED_IN, {"current": PASSWORD, "password": "a long way round"}),
    Route("POST /account/tokens/", SIGNED_IN, {"name": "Bot"}),
    Route("POST /account/tokens/{token}/revoke/", Outcomes(gm=MISSING, other=MISSING)),
    Route("GET /account/delete/", SIGNED_IN),
    # One is a table's only GM, and the other the server's only admin.
    Route("POST /account/delete/", Outcomes(gm=REFUSED, outsider=REFUSED), {"password": PASSWORD}),
    Route("GET /server/", ADMIN_ONLY),
    Route("POST /server/", ADMIN_ONLY, {"username": "Newcomer"}),
    Route("POST /server/phones/", ADMIN_ONLY),
    Route("GET /server/tunnel/", ADMIN_ONLY),
    Route("POST /server/tunnel/", ADMIN_ONLY, {"stop": ""}),
    Route("POST /server/accounts/{forgetful}/reset/", ADMIN_ONLY),
    Route("POST /server/accounts/{forgetful}/admin/", ADMIN_ONLY, {"is_admin": ""}),
    Route("GET /c/{campaign}/people/", Outcomes(outsider=MISSING)),
    Route("GET /healthz", PUBLIC),
    Route("GET /manifest.webmanifest", PUBLIC),
    Route("GET /static/any/css/base.css", PUBLIC),
    Route("GET /credits/", PUBLIC),
    Route("GET /docs/", PUBLIC),
    Route("GET /docs/architecture.md", PUBLIC),
    Route("GET /api/", PUBLIC),
    Route("GET /api/v1/openapi.json", PUBLIC),
    Route("GET /api/v1/", NOBODY),
]
