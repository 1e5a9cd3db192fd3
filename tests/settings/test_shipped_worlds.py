"""What holds for every world in `settings/worlds/`: its text leads somewhere, and keeps its secrets."""

import html
import re
from random import Random

import pytest
from django.utils.html import strip_tags

from campaigns.folding import fold
from rules.contests import read_versus
from rules.ruleset import Ruleset
from settings import markup
from settings.founding.actions import start_campaign
from settings.lore.links import url_of
from settings.models import Article
from settings.packs.shipped import shipped
from settings.tables.rolling import draw
from settings.vocabulary import PLAYED_KINDS, key_of
from story.scenes import outline
from story.scenes.actions.playing import begin_scene
from story.scenes.outline import Kind
from tests.factories import UserFactory, browser_of, seat

#: So many words in a row are a quotation, and not chance.
RUN = 7

pytestmark = pytest.mark.parametrize("pack", shipped().values(), ids=shipped())


def texts_of(pack):
    yield from ((each.name, each.text) for each in pack.articles)
    yield from ((each.name, row) for each in pack.tables for row in each.rows)


def scenarios_of(pack):
    return [each for each in pack.articles if each.kind in PLAYED_KINDS]


def open_text(article):
    pieces = markup.split(article.text) if article.audience == "table" else ()
    return "\n".join(piece.text for piece in pieces if not piece.secret)


def runs_in(text):
    words = re.findall(r"\w+", fold(text))
    return {" ".join(words[at : at + RUN]) for at in range(len(words) - RUN + 1)}


def test_every_link_leads_to_an_article(pack):
    known = {key_of(name) for each in pack.articles for name in (each.name, *each.aliases)}
    links = ((where, link["name"]) for where, text in texts_of(pack) for link in markup.LINK.finditer(text))
    assert [(where, name) for where, name in links if key_of(name) not in known] == []


def test_no_open_text_links_to_what_is_hidden(pack):
    hidden = [each for each in pack.articles if each.audience == "gm"]
    keys = {key_of(name) for each in hidden for name in (each.name, *each.aliases)}
    links = [
        (each.name, link["name"]) for each in pack.articles for link in markup.LINK.finditer(open_text(each))
    ]
    assert links
    assert [(where, name) for where, name in links if key_of(name) in keys] == []


def test_every_picture_that_a_text_places_is_there(pack):
    for article in pack.articles:
        assert markup.placed_numbers(article.text) <= set(range(1, len(article.pictures) + 1)), article.name


def test_every_call_for_a_roll_names_traits_or_a_move_and_a_level(pack):
    rules = Ruleset.of(pack.manifest.rules)
    sheets = [each.sheet for each in pack.characters]
    traits = {*rules.attributes, *(skill.name for skill in rules.skills)}
    traits |= {each.name for each in pack.definitions if each.section in ("skills", "attributes")}
    traits |= {name for sheet in sheets for name in (*sheet.attributes, *sheet.skills)}
    moves = {each.name for each in pack.definitions if each.section == "moves"}
    known = set(map(key_of, traits | moves))

    def resolves(words):
        if versus := read_versus(words, rules.ladder):
            return key_of(versus.trait) in known
        named, _comma, level = words.rpartition(",")
        are_known = [key_of(name) in known for name in re.split(r",| or ", named)]
        is_level = rules.ladder.find(level.strip(" .")) is not None
        # Bold words with neither a trait nor a level are only emphasis.
        return not named or ("," not in named and all(are_known) if is_level else not any(are_known))

    bold = ((where, found[1]) for where, text in texts_of(pack) for found in outline.BOLD.finditer(text))
    assert [(where, words) for where, words in bold if not resolves(words)] == []


def test_every_encounter_that_a_scene_names_has_creatures_and_every_other_has_a_scene(pack):
    for scenario in scenarios_of(pack):
        named = {key_of(part.text) for part in outline.read(scenario.text).of_kind(Kind.ENCOUNTER)}
        assert named == {key_of(each.name) for each in scenario.encounters}, scenario.name


def test_every_table_can_be_rolled_on(pack):
    tables, generator = {each.name: each.rows for each in pack.tables}, Random(0)
    for name, rows in tables.items():
        for row in rows:
            assert "{" not in draw("This row", tables | {"This row": [row]}, generator), name


@pytest.mark.slow
@pytest.mark.django_db
def test_a_player_can_reach_no_word_of_a_hidden_scene(pack):
    gm = start_campaign(UserFactory(), name="Tonight", pack=pack)
    client, home = browser_of(seat(gm.campaign, "Player")), f"/c/{gm.campaign_id}/"
    rows = {each.name: each for each in Article.objects.all()}
    hidden = [each for each in scenarios_of(pack) if each.audience == "gm"]
    assert hidden

    def runs_on(path):
        response = client.get(path, follow=True)
        assert response.status_code == 200, path
        return runs_in(html.unescape(strip_tags(response.text)))

    read = set().union(*(runs_in(outline.words(open_text(each))) for each in pack.articles))
    for path in ("", "characters/", "world/", "world/maps/", "world/timeline/", "world/relations/"):
        read |= runs_on(home + path)
    secrets = set()
    for scenario in hidden:
        row, written = rows[scenario.name], outline.read(scenario.text)
        for scene in (written.summary, *written.scenes):
            # A scene's facts go to the players with its name.
            told = [outline.words(part.text) for part in scene.parts if part.kind != Kind.FACT or part.secret]
            secrets |= set().union(*map(runs_in, told))
            if scene.key:
                begin_scene(gm, row.pk, scene.key)
                read |= runs_on(home + "table/")
        assert client.get(url_of(row)).status_code == 404
        assert url_of(row) not in client.get(home + "search/", {"q": scenario.name}).text
    assert secrets
    assert read & secrets == set()
