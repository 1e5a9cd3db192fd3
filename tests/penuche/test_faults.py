"""Nothing that the server acknowledged is lost, whatever happens to it next."""

import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import psutil
import pytest

from tests.penuche.installation import PATIENCE, Installation, eventually
from tests.penuche.postgres import free_port

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and resource limits")


def assert_whole(site, gm, acknowledged):
    log = " ".join(gm.log())
    assert [label for label in acknowledged if label not in log] == []
    assert gm.roll("afterwards").is_success
    with closing(sqlite3.connect(site.folder / "data/penuche.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []
        counted = "SELECT counter, (SELECT count(*) FROM campaigns_entry) FROM campaigns_campaign"
        counter, entries = database.execute(counted).fetchone()
        assert counter == entries


def test_a_kill_during_writes_loses_none_that_was_answered(site):
    server = site.serve(port=(port := free_port()))
    gm, acknowledged = site.first_user(server).start_playing(), []

    def write(writer):
        with suppress(httpx.TransportError):
            for number in range(200):
                gm.roll(label := f"roll {writer} {number} of many").raise_for_status()
                acknowledged.append(label)

    with ThreadPoolExecutor(4) as pool:
        writers = pool.map(write, "abcd")
        eventually(lambda: len(acknowledged) >= 30)
        server.kill()
        list(writers)

    assert len(acknowledged) < 800
    site.serve(port=port)
    assert_whole(site, gm, acknowledged)


def test_a_full_disk_refuses_writes_in_words_and_recovers_with_no_restart(site):
    server = site.serve()
    gm, acknowledged = site.first_user(server).start_playing(), []
    # To SQLite, a file that may not grow is a disk with no room.
    process, size = psutil.Process(server.process.pid), (site.folder / "data/penuche.sqlite3").stat().st_size
    process.rlimit(psutil.RLIMIT_FSIZE, (size + 16_384, psutil.RLIM_INFINITY))

    for number in range(2000):
        reply = gm.roll(label := f"roll {number} of many")
        if not reply.is_success:
            break
        acknowledged.append(label)

    assert reply.status_code == 503
    assert "disk may be full" in reply.json()["detail"]
    assert gm.get(f"/c/{gm.campaign}/table/").status_code == 200
    assert label not in " ".join(gm.log())
    process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
    assert_whole(site, gm, acknowledged)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_shutdown_ends_open_streams_cleanly_and_they_resume(site, number):
    server = site.serve(port=(port := free_port()))
    gm = site.first_user(server).start_playing()
    cursor = gm.cursor()
    with gm.listening(cursor) as entries:
        server.process.send_signal(number)
        assert list(entries) == []
    assert server.process.wait(PATIENCE) == 0
    assert server.output.endswith("to stop.\n")

    site.serve(port=port)
    gm.roll("while away")
    with gm.listening(cursor) as entries:
        assert "while away" in next(entries)


def test_open_streams_on_two_servers_outlive_a_restart_of_postgresql(tmp_path, postgres):
    with Installation(tmp_path, DATABASE_URL=postgres.url) as site:
        first, second = site.serve(), site.serve("--workers", "2")
        gm = site.first_user(first).start_playing()
        with gm.at(second.url) as elsewhere, elsewhere.listening() as entries:
            gm.roll("before the restart").raise_for_status()
            assert "before the restart" in next(entries)

            # A stream whose read is cut off ends by design, and its page reconnects.
            eventually(postgres.is_quiet)
            postgres.stop()
            with ThreadPoolExecutor(3) as pool:
                attempts = [lambda: gm.roll("never"), lambda: gm.get("/healthz"), lambda: gm.get("/")]
                assert list(pool.map(lambda attempt: attempt().status_code, attempts)) == [503] * 3
            postgres.start()

            eventually(lambda: gm.roll("after the restart").is_success)
            assert "after the restart" in next(entries)
            assert second.stop() == 0
        assert "never" not in " ".join(gm.log())
