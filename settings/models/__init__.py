from settings.models.articles import Article, Illustration, Passage, Relation, Revision
from settings.models.derived import Mention, SearchRow
from settings.models.maps import Map, Pin, StarChart
from settings.models.preparation import Foe, ImportedNote, RandomTable, Receipt, TableResult, World

__all__ = [
    "Article",
    "Foe",
    "Illustration",
    "ImportedNote",
    "Map",
    "Mention",
    "Passage",
    "Pin",
    "RandomTable",
    "Receipt",
    "Relation",
    "Revision",
    "SearchRow",
    "StarChart",
    "TableResult",
    "World",
]
