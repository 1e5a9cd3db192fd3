from campaigns.journal import indexer
from settings.search import index

indexer(index.keep_up)
