import json
import socket
import sqlite3
from contextlib import closing

import pytest

from tests.factories import PASSWORD
from tests.penuche.installation import Installation, Person, client_for
from tests.penuche.postgres import free_port


def assert_refused(result, cause):
    assert result.returncode != 0
    assert result.stdout == ""
    assert len(result.stderr.splitlines()) == 1, result.stderr
    assert cause in result.stderr


def test_an_account_made_at_the_command_line_signs_in_and_its_token_opens_the_api(site):
    assert "admin account" in site.run("add-user", "Åsa", stdin="an earlier one\r\n").stdout
    assert_refused(site.run("add-user", "ÅSA", stdin=PASSWORD), "taken")
    assert site.run("reset-password", "åsa", stdin=f"{PASSWORD}\n").returncode == 0
    token = site.run("token", "Åsa")
    assert (len(token.stdout.split()), token.stderr) == (1, "")

    with Person(site.serve().url, headers={"Authorization": f"Bearer {token.stdout.strip()}"}) as user:
        assert user.submit("/sign-in/", username="Åsa", password=PASSWORD).status_code == 302
        assert user.api("/campaigns", name="The Long Thaw")["name"] == "The Long Thaw"


def test_odds_need_no_data_folder(tmp_path):
    odds = json.loads(Installation(tmp_path).run("odds", "4dF", "--json").stdout)["odds"]
    assert (odds["-4"], odds["0"]) == ("1/81", "19/81")
    assert list(tmp_path.iterdir()) == []


def test_reading_a_sheet_makes_no_database(tmp_path):
    (tmp_path / "åsa.txt").write_text("Name: Åsa\nStrength: Great\n", encoding="utf-8")
    (character,) = json.loads(Installation(tmp_path).run("read-sheet", "åsa.txt").stdout)
    assert (character["name"], character["attributes"]) == ("Åsa", {"Strength": 2})
    assert list(tmp_path.rglob("*.sqlite3")) == []


def test_a_backup_of_a_running_server_restores_only_with_consent(site):
    gm = site.first_user(site.serve()).start_playing()
    gm.roll("kept")
    assert site.run("backup", "game.backup").returncode == 0
    gm.roll("dropped")

    assert_refused(site.run("restore", "game.backup"), "--yes")
    assert "dropped" in gm.log()[0]
    assert "before-restore" in site.run("restore", "game.backup", "--yes").stdout
    assert "kept" in gm.log()[0]


def test_an_upgrade_backs_up_first_and_a_downgrade_is_refused(site):
    site.run("manage", "migrate", "sessions", "zero")
    with client_for((server := site.serve()).url) as client:
        assert client.get("/healthz").status_code == 200
    server.stop()
    assert len(list(site.folder.glob("data/backups/before-upgrade-*"))) == 1

    with closing(sqlite3.connect(site.folder / "data/penuche.sqlite3")) as database, database:
        database.execute(
            "INSERT INTO django_migrations VALUES (NULL, 'accounts', '9999_future', '2100-01-01')"
        )
    assert_refused(site.run("serve", "--port", "0"), "newer Penuche")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("juggle", "invalid choice"),
        ("serve --port many", "invalid int"),
        ("--port 70000", "0 to 65535"),
        ("serve --workers 2", "PostgreSQL"),
        ("add-user Someone", "Password"),
        ("token Nobody", "no account"),
        ("odds 4xx", "not dice"),
        ("read-sheet missing.txt", "missing.txt"),
        ("restore data/secret-key", "not a Penuche backup"),
        ("backup no/such/folder", "doesn't exist"),
    ],
)
def test_bad_input_gets_one_line_and_no_traceback(site, words, cause):
    assert_refused(site.run(*words.split()), cause)


def test_a_taken_port_is_named(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert_refused(site.run("serve", "--port", taken.getsockname()[1]), "is in use")


def test_a_data_folder_or_database_that_cannot_be_used_is_named(site):
    unanswered = f"postgres://penuche@127.0.0.1:{free_port()}/none"
    assert_refused(site.run("token", "Anyone", DATABASE_URL=unanswered), "refused")
    assert_refused(site.run("token", "Anyone", PENUCHE_DATA_DIR="data/secret-key"), "PENUCHE_DATA_DIR")
    (site.folder / "data/penuche.sqlite3").write_text("Not a database at all. " * 100)
    assert_refused(site.run("token", "Anyone"), "not a database")


def test_a_public_server_passes_djangos_deployment_check(site):
    result = site.run(
        "manage", "check", "--deploy", "--fail-level", "WARNING", PENUCHE_URL="https://example.org"
    )
    assert result.returncode == 0, result.stderr
