from campaigns.journal import after_entry_saved
from settings.search import index

after_entry_saved.add(index.keep_up)
