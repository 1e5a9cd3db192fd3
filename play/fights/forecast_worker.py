"""The forecast's subprocess, free of Django: a pickled `Encounter` comes in, and a `Forecast` goes out."""

import gettext
import os
import pickle
import sys
import time
from random import SystemRandom

from rules import text
from rules.combat.forecast.tally import forecast

#: After this long, the forecast makes do with the fights so far, and its margin of error says so.
MAX_FORECAST_SECONDS = 12


def main(language: str = text.ENGLISH, catalogues: str | None = None) -> None:
    # The rules know a trait and a part of the body by its name at the table.
    text.use(gettext.translation("django", catalogues, [language], fallback=True), lambda: language)
    if hasattr(os, "nice"):
        os.nice(10)
    encounter = pickle.load(sys.stdin.buffer)
    deadline = time.monotonic() + MAX_FORECAST_SECONDS
    tally = forecast(encounter, seed=SystemRandom().getrandbits(64), stop=lambda: time.monotonic() > deadline)
    pickle.dump(tally, sys.stdout.buffer)


if __name__ == "__main__":
    main(*sys.argv[1:])
