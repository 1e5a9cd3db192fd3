"""Windows's Python under Wine. `scripts/try-windows` runs this; the test suite doesn't."""

import os
import re
import shutil
import signal
import subprocess
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from queue import Queue
from threading import Thread

import pytest
from platformdirs import user_cache_path
from standardwebhooks import Webhook

from tests.access.areas.log import png
from tests.factories import PASSWORD
from tests.penuche import installation
from tests.penuche.installation import ROOT, Installation, Person, eventually

CACHE = user_cache_path("penuche-tests")
PREFIX = CACHE / "wine"
DRIVE = PREFIX / "drive_c"
#: The oldest that Penuche takes, which reads and writes text in the code page unless it is told not to.
PYTHON = "3.11"
HOME = DRIVE / "users" / "Zoë Núñez"
DOWNLOAD = HOME / "Téléchargements" / "Penuche (1)"
DATA = HOME / ".penuche"
#: Every library written in Rust asks for this function, which Wine 8 lacks.
PROCESS_PRNG = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE to, SIZE_T size) { return SystemFunction036(to, size); }
"""
WINE = {
    "WINEPREFIX": str(PREFIX),
    "USER": HOME.name,
    "WINEDEBUG": "-all",
    # Wine would offer to download .NET and a browser, and add to the desktop's menus.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winebrowser.exe,winemenubuilder.exe=",
    "WINEPATH": r"C:\Python;C:\Python\Library\bin",
    # Wine takes its code pages from the locale: here 1252, and 437 for the console.
    "LC_ALL": "C.UTF-8",
}


def call(*command, **options):
    subprocess.run(list(map(str, command)), check=True, env=os.environ | WINE, **options)


def on_drive(path):
    return "C:\\" + "\\".join(path.relative_to(DRIVE).parts)


@pytest.fixture(scope="module")
def windows():
    """A drive C with Python on it, which is kept for the next run."""
    stand_in = DRIVE / "windows/system32/bcryptprimitives.dll"
    PREFIX.mkdir(parents=True, exist_ok=True)
    if not (DRIVE / "Python/python.exe").exists():
        call("wineboot", "--init")
        call("winecfg", "-v", "win10")
        source = ["--override-channels", "-c", "conda-forge", "--platform", "win-64", f"python={PYTHON}"]
        call("micromamba", "create", "--yes", "--quiet", "--prefix", DRIVE / "Python", *source)
        call("wineserver", "--wait")
    if not stand_in.exists():
        compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-o", stand_in, "-x", "c", "-", "-ladvapi32"]
        call(*compiler, input=PROCESS_PRNG, text=True)
    # Wine's own services would otherwise start with a command, and keep its output open.
    call("wineserver", "--persistent")
    call("wineboot")
    yield
    # This ends the programs of this prefix, and no other's.
    subprocess.run(["wineserver", "--kill"], env=os.environ | WINE)


@pytest.fixture(scope="module")
def download(windows):
    shutil.rmtree(HOME / DOWNLOAD.parent.name, ignore_errors=True)
    shutil.rmtree(DATA, ignore_errors=True)
    unpack()


def unpack():
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (DOWNLOAD / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, DOWNLOAD / name)


@pytest.fixture
def laptop(download, monkeypatch):
    """Its every command goes through `Penuche.bat`, in a process group that stands for the window."""
    monkeypatch.setattr(installation, "PATIENCE", 600)
    # Python can't start under Wine if its output goes straight to a Linux file.
    through_a_pipe = 'exec wine cmd /c call "$0" "$@" > >(trap "" INT; cat) 2>&1'
    program = ("setsid", "bash", "-c", through_a_pipe, on_drive(DOWNLOAD / "Penuche.bat"))
    with Installation(HOME, program=program, PENUCHE_WEBHOOK_ALLOW="127.0.0.1", **WINE) as laptop:
        del laptop.variables["PENUCHE_DATA_DIR"], laptop.variables["PYTHONPATH"]
        yield laptop


def open_window(laptop):
    server = laptop.start()
    laptop.callback(close_window, server)
    return installation.ready(server)


def close_window(server):
    with suppress(ProcessLookupError):
        os.killpg(server.process.pid, signal.SIGKILL)
    server.process.wait()


def says(laptop, *words):
    result = laptop.run(*words)
    assert result.returncode == 0, result.stdout
    return result.stdout


@pytest.fixture
def webhook():
    """An address on loopback, and a queue of what it is sent."""
    calls = Queue()

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            calls.put((self.rfile.read(int(self.headers["Content-Length"])), dict(self.headers)))
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Receiver) as receiver:
        Thread(target=receiver.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{receiver.server_port}/", calls
        receiver.shutdown()


def tap(person, path, **fields):
    person.headers["HX-Request"] = "true"
    try:
        return person.submit(path, **fields)
    finally:
        del person.headers["HX-Request"]


def result_of(person, started):
    job = re.search(r"/jobs/[\w-]+/", started.text)[0]
    eventually(lambda: "<progress" not in person.get(job).text)
    return person.get(f"{job}result/", follow_redirects=True).raise_for_status()


def sign_in(laptop, server):
    """As the first account, which the first start makes."""
    if "/welcome/" in server.output:
        return laptop.first_user(server).start_playing()
    gm = laptop.enter_context(Person(server.url))
    gm.submit("/sign-in/", username="First", password=PASSWORD)
    gm.make_token()
    return gm.start_playing()


def test_it_installs_with_only_pinned_packages(laptop):
    assert "Penuche 0." in says(laptop, "--version")
    pinned = (ROOT / "constraints.txt").read_text().lower().replace("-", "_").split()
    folders = DOWNLOAD.glob(".venv/Lib/site-packages/*.dist-info")
    installed = {each.stem.lower().replace("-", "==") for each in folders}
    assert {each.partition("==")[0] for each in installed - set(pinned)} <= {"penuche", "pip", "setuptools"}
    assert "Installing" not in says(laptop, "--version")


def test_an_evening_is_played(laptop, webhook):
    server = open_window(laptop)
    assert f"Its data folder is {on_drive(DATA)}." in server.output
    gm, (address, calls) = sign_in(laptop, server), webhook
    home = f"/c/{gm.campaign}/"

    secret = gm.api(f"/campaigns/{gm.campaign}/webhooks", kind="json", url=address)["secret"]
    with gm.listening() as entries:
        gm.roll("Łucja’s 槍")
        assert "Łucja’s 槍" in next(entries)
    eventually(lambda: "Łucja’s 槍" in str(Webhook(secret).verify(*calls.get(timeout=60))))

    tap(gm, f"{home}plans/new/", title="Next", minutes=60, zone="Europe/Berlin", time1="2090-01-06T19:00")
    assert "DTSTART:20900106T180000Z" in gm.get(f"/api/v1/campaigns/{gm.campaign}/calendar").text

    table = tap(gm, "/campaigns/new/tioga/").headers["HX-Redirect"]
    hunt, page = table.removesuffix("table/"), gm.get(table).text
    for file in re.findall(r'"(/static/[^"#]+\.(?:js|css))', page):
        assert re.search("javascript|css", gm.get(file).raise_for_status().headers["Content-Type"])
    assert "Dire wolf" in gm.get(f"{hunt}search/?q=wolf").text
    tap(gm, f"{hunt}known/upload/", files={"picture": png()})
    fight = tap(gm, re.search(r'id="encounters-menu".*?hx-post="([^"]+)', page, re.S)[1]).headers[
        "HX-Redirect"
    ]
    assert "Who is at risk" in tap(gm, f"{fight}forecast/").text
    tap(gm, f"{fight}start/")
    tap(gm, f"{fight}roll/", beat=re.search(r"\bbeat\D{1,20}(\d+)", gm.get(fight).text)[1])
    assert "strike-verdict" in gm.get(fight).text

    archive = result_of(gm, tap(gm, f"{hunt}transfer/export/start/")).content
    imported = result_of(gm, tap(gm, "/campaigns/import/", files={"archive": archive}, background=""))
    assert "The Mammoth Hunt" in imported.text and hunt not in imported.url.path
    for language in ("de", "es", "fr"):
        assert f'lang="{language}"' in gm.get("/", headers={"Accept-Language": language}).text

    with gm.listening() as entries:
        os.killpg(server.process.pid, signal.SIGINT)
        assert list(entries) == []
    server.process.wait(60)
    assert "Traceback" not in server.output
    assert not (DATA / "errors.log").exists()


def test_a_backup_is_restored_under_a_running_server_and_over_a_damaged_file(laptop):
    server = open_window(laptop)
    gm, backup = sign_in(laptop, server), on_drive(HOME / "Sauvegarde d’été.backup")
    gm.roll("Kept")
    assert "Saved the backup" in says(laptop, "backup", backup)
    gm.roll("Lost")
    assert "Restored" in says(laptop, "restore", backup, "--yes")
    assert "Kept" in str(gm.log()) and "Lost" not in str(gm.log())

    gm.submit("/server/backups/")
    eventually(lambda: list(DATA.glob("backups/manual-*")))
    assert gm.get("/server/backups/newest/").content.startswith(b"SQLite format 3")

    close_window(server)
    for file in DATA.glob("penuche.sqlite3*"):
        file.write_bytes(b"Not a database. " * 1000)
    assert "Restored" in says(laptop, "restore", backup, "--yes")
    assert "Kept" in str(laptop.enter_context(gm.at(open_window(laptop).url)).log())
    assert list(DATA.glob("**/.backup-*")) == []


def test_the_error_log_is_rotated(laptop):
    fill = "import logging; [logging.error('\\u69cd %s', 'word ' * 40000) for each in range(8)]"
    (HOME / "fill.py").write_text(fill)
    says(
        laptop, "manage", "shell", "--no-imports", "-c", f"exec(open({on_drive(HOME / 'fill.py')!a}).read())"
    )
    logs = list(DATA.glob("errors.log*"))
    assert len(logs) == 2
    assert sum(each.read_text(encoding="utf-8").count("槍") for each in logs) == 8
