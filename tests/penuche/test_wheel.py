import re
import subprocess
import sys
import tomllib
import zipfile
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.penuche.installation import ROOT, Installation

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site-packages")
    return folder / "site-packages"


def test_the_wheel_holds_every_file_of_the_product(unpacked):
    wheel = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]
    places = {name: name for name in wheel["packages"]} | wheel["force-include"]
    missing = [
        file
        for source, target in places.items()
        for file in (ROOT / source).rglob("*.*")
        if file.suffix != ".pyc" and not (unpacked / target / file.relative_to(ROOT / source)).exists()
    ]
    assert [source for source in places if not any((ROOT / source).rglob("*.*"))] == []
    assert missing == []


@pytest.mark.slow
def test_the_wheel_serves_the_product_away_from_the_checkout(unpacked, tmp_path):
    with Installation(tmp_path, PYTHONPATH=str(unpacked)) as site:
        where = site.run("manage", "shell", "-v0", "-c", "import penuche.conf as c; print(c.STATIC_DIR)")
        assert where.stdout.startswith(str(unpacked))
        gm = site.first_user(site.serve())
        campaign = gm.api("/campaigns", name="Thaw", world="tioga")["id"]
        assert gm.get(f"/api/v1/campaigns/{campaign}/world").json()["items"]

        files = re.findall(r'"(/static/[^"#]+)', gm.get(f"/c/{campaign}/").text)
        assert files
        assert {gm.get(path).status_code for path in {*files, "/credits/"}} == {200}
        assert gm.api("/campaigns", name="Tauwetter", language="de")["rules"]["ladder"]["words"][5] == "Gut"


def test_every_dependency_is_pinned_to_a_version_that_the_project_allows():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = {canonicalize_name(line.split("==")[0]): line.split("==")[1] for line in lines if "==" in line}
    for text in [*PROJECT["project"]["dependencies"], *PROJECT["project"]["optional-dependencies"]["dev"]]:
        requirement = Requirement(text)
        assert pins[canonicalize_name(requirement.name)] in requirement.specifier


def test_the_product_imports_only_what_it_depends_on():
    declared = {canonicalize_name(Requirement(text).name) for text in PROJECT["project"]["dependencies"]}
    ours = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    imported = {
        match[1] or match[2]
        for package in ours
        for file in (ROOT / package).rglob("*.py")
        for match in re.finditer(
            r"^from (\w+)\S* import |^import (\w+)", file.read_text("utf-8"), re.MULTILINE
        )
    }
    providers = metadata.packages_distributions()
    foreign = imported - {*ours, *sys.stdlib_module_names}
    assert "django" in foreign
    assert [name for name in foreign if not declared & set(map(canonicalize_name, providers[name]))] == []
