from django.urls import URLPattern, URLResolver, include, path

from settings.founding import views as founding
from settings.packs import views as packs
from settings.search import views as search
from settings.stars import views as stars

in_world: list[URLPattern | URLResolver] = [
    path("", include("settings.lore.urls")),
    path("relations/", include("settings.relations.urls")),
    path("maps/", include("settings.maps.urls")),
    path("bestiary/", include("settings.bestiary.urls")),
    path("tables/", include("settings.tables.urls")),
    path("stars/", stars.stars, name="stars"),
    path("stars/journey/", stars.journey, name="journey"),
    path("stars/travel/", stars.travel, name="travel"),
    path("stars/new/", stars.add, name="add_star"),
    path("stars/change/", stars.change, name="change_star"),
    path("stars/remove/", stars.remove, name="remove_star"),
    path("about/", packs.describe, name="describe"),
    path("pack/", packs.export, name="export"),
    path("pack/add/", packs.add, name="add_pack"),
    path("pack/preview/", packs.preview_pack, name="preview_pack"),
    path("pack/update/<slug:key>/", packs.update, name="update_pack"),
    path("pack/update/<slug:key>/decline/", packs.decline, name="decline_pack"),
    path("rule-pack/", packs.export_rules, name="export_rules"),
    path("rule-pack/add/", packs.upload_rules, name="upload_rules"),
    path("rule-pack/add/<slug:key>/", packs.add_rules, name="add_rules"),
]

app_name = "world"
urlpatterns = [
    path("campaigns/new/", founding.new_campaign, name="new_campaign"),
    path("campaigns/new/<slug:world>/", founding.start_sample, name="start_sample"),
    path("c/<uuid:campaign_id>/world/", include(in_world)),
    path("c/<uuid:campaign_id>/search/", search.search, name="search"),
    path("c/<uuid:campaign_id>/search/log/<uuid:entry_id>/", search.log_hit, name="log_hit"),
]
