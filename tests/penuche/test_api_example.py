import re
import subprocess
import sys
from collections import Counter
from importlib import import_module

from ninja import Schema

from penuche.api import ROUTERS
from tests.penuche.installation import PATIENCE, ROOT


def test_the_worked_example_prints_what_the_manual_says(site):
    blocks = re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL)
    script, expected = ("".join(text for kind, text in blocks if kind == each) for each in ("python", "text"))
    server = site.serve()
    token = site.first_user(server).headers["Authorization"].removeprefix("Bearer ")
    variables = site.variables | {"SERVER": server.url, "TOKEN": token, "no_proxy": "127.0.0.1"}
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=variables, text=True, timeout=PATIENCE
    )
    assert printed == expected


def test_no_two_shapes_share_a_name_since_the_reference_would_show_one_for_both():
    modules = {import_module(router.removesuffix(".router")) for router in ROUTERS}
    shapes = {each for module in modules for each in vars(module).values() if isinstance(each, type(Schema))}
    assert [name for name, count in Counter(each.__name__ for each in shapes).items() if count > 1] == []
