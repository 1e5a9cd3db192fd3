from django.urls import URLPattern, path

from play.own_rules import views


def _editor(kind: str) -> list[URLPattern]:
    given = {"kind": kind}
    return [
        path(f"{kind}s/new/", views.edit, given, name=f"new_{kind}"),
        path(f"{kind}s/new/reshape/", views.reshape, given),
        path(f"{kind}s/new/preview/", views.preview, given),
        path(f"{kind}s/<uuid:rule_id>/", views.edit, given, name=f"edit_{kind}"),
        path(f"{kind}s/<uuid:rule_id>/reshape/", views.reshape, given),
        path(f"{kind}s/<uuid:rule_id>/preview/", views.preview, given),
        path(f"{kind}s/<uuid:rule_id>/remove/", views.remove, given, name=f"remove_{kind}"),
        path(f"{kind}s/<uuid:rule_id>/restore/", views.restore, given, name=f"restore_{kind}"),
    ]


app_name = "own_rules"
urlpatterns = [path("", views.index, name="index"), *_editor("track"), *_editor("move")]
