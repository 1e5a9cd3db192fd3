import zipfile

from playwright.sync_api import expect

from settings.lore.links import url_of
from settings.models import Passage
from tests.browser.pages import faults_of, visit
from tests.transfer.archives import zipped
from tests.transfer.test_vaults import FORD, SAMPLE, article, bring, edit, reveal


def test_a_gm_updates_articles_from_a_vault_and_takes_one_out(table, screen):
    bring(table, SAMPLE | {"Ford.md": FORD, "Mill.md": "Old."})
    ford = article(table, "Ford")
    reveal(table, ford, Passage.objects.get(article=ford, number=1), article(table, "Raw markup"))
    edit(table, "Mill", text="Burnt down in play.")
    vault = SAMPLE | {"Ford.md": FORD.replace("old", "young"), "Mill.md": "Repainted.", "Inn.md": "Warm."}

    page = screen(table.gm, table.url("transfer/"))
    file = {"name": "vault.zip", "mimeType": "application/zip", "buffer": zipped(vault).read()}
    page.get_by_label("Obsidian vault as a ZIP").set_input_files(file)
    page.get_by_role("button", name="Preview the notes").click()
    expect(page.get_by_text("Stays revealed, in new words")).to_be_visible()
    expect(page.get_by_text("2 of 3 to import")).to_be_visible()
    assert faults_of(page) == []
    page.get_by_role("button", name="Take the note").click()
    expect(page.get_by_text("3 of 3 to import")).to_be_visible()
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_text("Imported 3 articles.")).to_be_visible()

    phone = screen(table.player, url_of(ford))
    expect(phone.get_by_text("The young ferryman")).to_be_visible()
    visit(phone, url_of(article(table, "Raw markup")))
    assert phone.locator(".illustration img").last.bounding_box()["width"] <= 300
    assert faults_of(phone) == []

    visit(page, table.url("transfer/"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Obsidian vault").click()
    with zipfile.ZipFile(download.value.path()) as saved:
        assert saved.read("Notes/Mill.md").endswith(b"Repainted.\n")
