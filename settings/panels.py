from django.utils.translation import gettext_lazy as _

from campaigns.addresses import address
from campaigns.models import Member
from campaigns.panels import SLOTS, Link, Values, add_link, panel
from characters.models import Character
from characters.queries import Summary
from settings.bestiary import queries
from settings.bestiary.queries import sizes_of, summaries
from settings.lore.queries import article_about, listed
from settings.maps.queries import maps_showing
from settings.models import Article
from settings.packs.previews import newer_editions, on_offer, payments_on_offer
from settings.relations.queries import of_article
from settings.stars.queries import party_place
from settings.vocabulary import PLAYED_KINDS, ArticleKind

SLOTS.add("article", ("article",))
SLOTS.add("world-head", ())

add_link(Link(_("World"), "world:contents", "globe", order=30, primary=True))


@panel("topbar", template="world/search.html#opener")
def search_box(member: Member) -> Values:
    return {}


@panel(
    "home-now", template="table/panels.html#tile", order=10, watch=("settings.starchart", "settings.article")
)
def place(member: Member) -> Values:
    if (found := party_place(member)) is None:
        return None
    return {"label": _("Place"), "url": address("world:stars", member.campaign_id), **found}


@panel("fights", template="world/encounters.html#prepared")
def prepared_encounters(member: Member) -> Values:
    return {"scenarios": queries.of_every_scenario(member)} if member.is_gm else None


@panel("own-rules", template="packs/parts.html#on-offer", order=80, watch=["tracks.track", "moves.move"])
def rule_packs(member: Member) -> Values:
    return {"packs": on_offer(member)} if member.is_gm else None


@panel("world-head", template="packs/parts.html#newer")
def newer_packs(member: Member) -> Values:
    return {"packs": packs} if member.is_gm and (packs := newer_editions(member)) else None


@panel("repeating", template="packs/parts.html#payments")
def payments_of_packs(member: Member) -> Values:
    return {"offered": offered} if member.is_gm and (offered := payments_on_offer(member)) else None


@panel("sheet-menu", template="world/parts.html#sheet_menu")
def article_of_sheet(member: Member, character: Summary) -> Values:
    article = article_about(member, character.id)
    return {"article": listed(article, member)} if article else None


@panel("article", template="world/asides.html#statistics", order=10)
def statistics(member: Member, article: Article) -> Values:
    sheet = summaries(member, Character.objects.visible_to(member).filter(pk__in=[article.sheet_id]))
    wanting = member.is_gm and article.kind == ArticleKind.CREATURE
    return {"sheet": sheet.get(article.sheet_id)} if sheet or wanting else None


@panel("article", template="world/asides.html#size", order=20)
def size(member: Member, article: Article) -> Values:
    return {"sizes": sizes} if (sizes := sizes_of([article])) else None


@panel("article", template="world/encounters.html#of_scenario", order=30)
def scenario_encounters(member: Member, article: Article) -> Values:
    if not (member.is_gm and article.kind in PLAYED_KINDS):
        return None
    return queries.of_scenario(member, article) | {"is_running": queries.running(member) == article}


@panel("article", template="world/asides.html#relations", order=40)
def relations(member: Member, article: Article) -> Values:
    found = of_article(member, article)
    wanting = member.is_gm and article.kind in (ArticleKind.POWER, ArticleKind.PERSON)
    return {"relations": found} if found or wanting else None


@panel("article", template="world/asides.html#maps", order=50)
def on_maps(member: Member, article: Article) -> Values:
    return {"maps": maps} if (maps := maps_showing(member, article)) else None
