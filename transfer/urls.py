from django.urls import include, path

from transfer import views
from transfer.archive import views as archive
from transfer.copying import views as copying
from transfer.importing import views as importing
from transfer.printing import views as printing

in_campaign = [
    path("", views.home, name="home"),
    path("characters/", importing.read_characters, name="read_characters"),
    # Only an address with "import" in it may take a large upload.
    path("import-notes/", importing.read_notes, name="read_notes"),
    path("preview/<uuid:upload_id>/", importing.preview, name="preview"),
    path("preview/<uuid:upload_id>/confirm/", importing.confirm, name="confirm"),
    path("preview/<uuid:upload_id>/discard/", importing.discard, name="discard"),
    path("preview/<uuid:upload_id>/<int:position>/", importing.correct, name="correct"),
    path("preview/<uuid:upload_id>/<int:position>/leave-out/", importing.leave_out, name="leave_out"),
    path("preview/<uuid:upload_id>/pieces/<int:start>/", importing.piece, name="piece"),
    path("preview/<uuid:upload_id>/pieces/<int:start>/join/", importing.join, name="join"),
    path("preview/<uuid:upload_id>/words/", importing.words, name="words"),
    path("export/", archive.export, name="export"),
    path("export/start/", archive.start_export, name="start_export"),
    path("export/vault/", archive.export_vault, name="vault"),
    path("seats/<uuid:seat_id>/", archive.hand_back, name="hand_back"),
    path("copy/party/", copying.party_table, name="party_table"),
    path("copy/sheet/<uuid:character_id>/", copying.copy_sheet, name="copy_sheet"),
    path("print/sheet/<uuid:character_id>/", printing.sheet, name="print_sheet"),
    path("copy/session/<uuid:session_id>/", copying.session_log, name="session_log"),
    path("print/session/<uuid:session_id>/", printing.session, name="print_session"),
    path("print/blank/", printing.blank_sheet, name="print_blank"),
    path("print/party/", printing.party, name="print_party"),
    path("print/bestiary/", printing.bestiary, name="print_bestiary"),
    path("print/rules/", printing.rules, name="print_rules"),
]

app_name = "transfer"
urlpatterns = [
    path("campaigns/import/", archive.import_campaign, name="import_campaign"),
    path("c/<uuid:campaign_id>/transfer/", include(in_campaign)),
]
