import re
from urllib.parse import urljoin

from PIL import Image

from penuche.api import api


def test_every_page_of_the_manual_is_listed_and_every_link_in_it_leads_somewhere(client, settings):
    contents = "".join(client.get(f"/docs/?language={code}").text for code, _ in settings.LANGUAGES)
    pages = set(re.findall(r'href="(/docs/[^"]+\.md)"', contents))
    assert 0 < len(pages) == len(list(settings.DOCS_DIR.rglob("*.md")))
    broken = []
    for page in pages:
        html = client.get(page).context["doc"].html
        for target, anchor in re.findall(r'(?:href|src)="(?!https?:)([^"#]*)#?([^"]*)"', html):
            reply = client.get(urljoin(page, target))
            if reply.status_code != 200 or (anchor and f'id="{anchor}"' not in reply.text):
                broken.append(f"{page}: {target}#{anchor}")
            reply.getvalue()
    assert broken == []


def test_the_credits_name_fudges_author_and_publisher(client):
    page = client.get("/credits/").text
    assert "Steffan O'Sullivan" in page
    assert "Grey Ghost Press" in page


def test_the_api_reference_lists_every_route_and_loads_nothing_from_elsewhere(client):
    page = client.get("/api/").text
    paths = api.get_openapi_schema()["paths"]
    assert paths
    assert [path for path in paths if f"<code>{path}</code>" not in page] == []
    assert not re.search(r'(src|href)="(https?:)?//', page)


def test_the_manifests_icons_have_the_sizes_that_it_states(client, settings):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    for icon in icons:
        with Image.open(settings.STATIC_DIR / icon["src"].removeprefix(settings.STATIC_URL)) as image:
            assert "{}x{}".format(*image.size) == icon["sizes"]
