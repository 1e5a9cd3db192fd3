import pkgutil
import re
import sys
import time
from datetime import timedelta
from io import BytesIO

import psutil
import pytest
from PIL import Image

from campaigns.pictures import MAX_PIXELS
from characters.limits import MAX_GEAR, MAX_TRAITS
from play.rolls.models import MAX_LABEL
from rules.clock import MAX_ADVANCE, YEAR
from rules.dice.methods.numbered import MAX_SIDES
from rules.dice.parts import MAX_DICE
from rules.ladder import MAX_LEVEL
from rules.wounds.health import MAX_DAMAGE
from tests.caps import caps
from tests.penuche.installation import ROOT

UNITS = {"": 1, "MB": 2**20, "years": YEAR}
MEMORY_CAP = 2**30
SECONDS_CAP = 30

CHARACTERS, ROLLS = "/campaigns/{campaign}/characters", "/characters/{hero}/rolls"
EDGES = {
    "traits": (
        MAX_TRAITS,
        CHARACTERS,
        lambda n: {"name": "A", "skills": {f"Skill {i}": 1 for i in range(n)}},
    ),
    "gear": (
        MAX_GEAR,
        CHARACTERS,
        lambda n: {"name": "B", "gear": [{"name": f"Item {i}"} for i in range(n)]},
    ),
    "level": (MAX_LEVEL, CHARACTERS, lambda n: {"name": "C", "skills": {"Spear": n}}),
    "label": (MAX_LABEL, ROLLS, lambda n: {"trait": "Spear", "label": "x" * n}),
    "dice": (MAX_DICE, ROLLS, lambda n: {"trait": "Spear", "dice": f"{n}dF"}),
    "sides": (MAX_SIDES, "/campaigns/{campaign}/rolls", lambda n: {"line": f"{MAX_DICE}d{n}"}),
    "clock": (MAX_ADVANCE, "/campaigns/{campaign}/clock", lambda n: {"minutes": n}),
    "damage": (MAX_DAMAGE, "/characters/{hero}/damage", lambda n: {"points": n}),
}


def stated_limits():
    text = (ROOT / "docs/limits.md").read_text("utf-8")
    rows = re.findall(r"^\|.*\| ([\d,]+) ?(.*?) \| `(.+)` \|$", text, re.MULTILINE)
    assert len(rows) == text.count("` |\n")
    for number, unit, constant in rows:
        amount, window = int(number.replace(",", "")), re.fullmatch(r"in (\d+) minutes", unit)
        yield constant, (amount, timedelta(minutes=int(window[1]))) if window else amount * UNITS[unit]


def test_the_manual_states_the_limits_that_the_code_has():
    stated = dict(stated_limits())
    assert stated
    assert stated == {constant: pkgutil.resolve_name(constant) for constant in stated}


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's resource limits")
def test_the_caps_stop_a_greedy_test_and_a_slow_one():
    with pytest.raises(MemoryError), caps(memory=2**25):
        bytearray(2**28)
    with pytest.raises(pytest.fail.Exception, match="took over"), caps(seconds=0.05):
        for _each in range(10**9):
            pass


def picture(pixels):
    file = BytesIO()
    Image.new("1", (10_000, -(-pixels // 10_000))).save(file, "PNG")
    return {"picture": ("huge.png", file.getvalue())}


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's resource limits")
def test_a_server_with_capped_memory_takes_each_limit_and_refuses_one_more(site):
    server = site.serve()
    gm = site.first_user(server).start_playing()
    psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    gm.headers["X-CSRFToken"] = gm.cookies["csrftoken"]

    def outcome(path, **request):
        began = time.monotonic()
        status = gm.post(path.format(campaign=gm.campaign, hero=gm.hero), **request).status_code
        return "slow" if time.monotonic() - began > SECONDS_CAP else "taken" if status < 400 else status

    found = {
        name: [outcome(f"/api/v1{path}", json=body(size)) for size in (limit + 1, limit)]
        for name, (limit, path, body) in EDGES.items()
    }
    portrait = "/c/{campaign}/characters/{hero}/portrait/"
    found["pixels"] = [outcome(portrait, files=picture(size)) for size in (MAX_PIXELS + 1, MAX_PIXELS)]
    assert found == {name: [422, "taken"] for name in found}
