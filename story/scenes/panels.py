from campaigns.panels import SLOTS
from campaigns.registry import Hook

#: Further topics on which the GM's screen is drawn afresh, for the buttons that other apps put on it.
screen_topics: Hook[str] = Hook()

SLOTS.add("scene-head", ("playing",))
SLOTS.add("scene-foot", ("playing",))
SLOTS.add("scene-passage", ("playing", "part"))
SLOTS.add("scene-picture", ("playing", "part", "illustration"))
SLOTS.add("scene-clue", ("playing", "part"))
SLOTS.add("scene-loot", ("playing", "part"))
SLOTS.add("scene-bold", ("playing", "part"))
SLOTS.add("scene-cast", ("playing", "linked"))
SLOTS.add("scene-handout", ("playing", "linked"))
