from django.urls import path

from accounts.views import admin, doors, own

app_name = "accounts"
urlpatterns = [
    path("sign-in/", doors.SignIn.as_view(), name="sign_in"),
    path("sign-out/", doors.sign_out, name="sign_out"),
    path("welcome/<str:key>/", doors.first_account, name="first_account"),
    path("reset/<uuid:user_id>/<str:key>/", doors.reset_password, name="reset_password"),
    path("account/", own.account, name="account"),
    path("account/password/", own.change_password, name="change_password"),
    path("account/tokens/", own.make_token, name="make_token"),
    path("account/tokens/<uuid:token_id>/revoke/", own.revoke_token, name="revoke_token"),
    path("server/", admin.server, name="server"),
    path("server/phones/", admin.let_phones_join, name="let_phones_join"),
    path("server/tunnel/", admin.set_tunnel, name="tunnel"),
    path("server/accounts/<uuid:user_id>/reset/", admin.reset_link, name="reset_link"),
    path("server/accounts/<uuid:user_id>/admin/", admin.set_admin, name="set_admin"),
]
