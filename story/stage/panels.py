from campaigns.panels import SLOTS

SLOTS.add("stage-side", ())
