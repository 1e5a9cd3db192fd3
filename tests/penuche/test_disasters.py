import os
import re
import shlex

from tests.factories import PASSWORD


def test_the_command_that_a_damaged_start_prints_brings_the_game_back(site):
    (site.folder / "data/backups").mkdir()
    site.run("add-user", "Åsa", stdin=PASSWORD)
    site.run("backup", "data/backups/game.backup")
    os.truncate(site.folder / "data/penuche.sqlite3", 50_000)

    command = re.search(r'run: penuche (restore ".+")', site.run("serve", "--port", "0").stderr)[1]
    assert "set-aside" in site.run(*shlex.split(command), "--yes").stdout
    assert "/welcome/" not in site.serve().output
    assert "Another Penuche is serving" in site.run("serve", "--port", "0").stderr
