from django.core.files.uploadedfile import SimpleUploadedFile

from play.own_rules.actions import save_track
from rules.own_rules.definitions import TrackDefinition
from settings.packs.actions import import_pack
from settings.packs.shipped import shipped_rules
from tests.access.area import GM_ONLY, Route
from tests.settings.test_archives import zipped


def plant(table):
    save_track(table.gm, TrackDefinition(name="Taint", text=table.secret("kept track"), max=3, hidden=True))
    import_pack(table.gm, pack=shipped_rules()["aspects"])


def upload(table):
    files = {"world.yaml": "kind: rules\nname: Cold", "rules/cold.yaml": "tracks: [{name: Warmth, max: 4}]"}
    return {"pack": SimpleUploadedFile("cold.zip", zipped(files))}


W = "/c/{campaign}/world"
ROUTES = [
    Route("POST /api/v1/campaigns/{campaign}/packs", GM_ONLY, {"name": "miracles"}),
    Route(f"GET {W}/rule-pack/", GM_ONLY),
    Route(f"POST {W}/pack/preview/", GM_ONLY, upload),
    Route(f"GET {W}/pack/update/aspects/", GM_ONLY),
    Route(f"POST {W}/pack/update/aspects/", GM_ONLY),
    Route(f"POST {W}/pack/update/aspects/decline/", GM_ONLY),
    Route(f"GET {W}/rule-pack/add/", GM_ONLY),
    Route(f"POST {W}/rule-pack/add/", GM_ONLY, upload),
    Route(f"GET {W}/rule-pack/add/horror/", GM_ONLY),
    Route(f"POST {W}/rule-pack/add/horror/", GM_ONLY),
]
