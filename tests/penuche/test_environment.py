import pytest
from django.core.exceptions import ImproperlyConfigured

from penuche import environment


@pytest.mark.parametrize(
    ("version", "safe"),
    [
        ((3, 40, 1), False),
        ((3, 44, 5), False),
        ((3, 44, 6), True),
        ((3, 45, 0), False),
        ((3, 50, 6), False),
        ((3, 50, 7), True),
        ((3, 51, 2), False),
        ((3, 51, 3), True),
        ((3, 52, 0), True),
    ],
)
def test_the_write_ahead_log_is_used_only_where_its_race_is_fixed(version, safe):
    assert environment.wal_is_safe(version) is safe


def test_the_secret_key_is_made_once_even_after_an_interrupted_start(tmp_path, monkeypatch):
    monkeypatch.delenv("PENUCHE_SECRET_KEY", raising=False)
    (tmp_path / "secret-key").touch()
    key = environment.secret_key(tmp_path)
    assert len(key) >= 50
    assert environment.secret_key(tmp_path) == key

    monkeypatch.setenv("PENUCHE_SECRET_KEY", "shared")
    assert environment.secret_key(tmp_path) == "shared"


@pytest.mark.parametrize(
    "url", ["mysql://host/name", "sqlite:///x", "nonsense", "postgres://a:hunter2@host:port/x"]
)
def test_a_bad_database_url_is_refused_without_repeating_its_password(tmp_path, monkeypatch, url):
    monkeypatch.setenv("DATABASE_URL", url)
    with pytest.raises(ImproperlyConfigured, match="should look like") as refusal:
        environment.database(tmp_path)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    "url", ["fudge.example.org", "https://example.org/fudge", "ftp://example.org", "http://["]
)
def test_a_bad_public_address_is_refused(monkeypatch, url):
    monkeypatch.setenv("PENUCHE_URL", url)
    with pytest.raises(ImproperlyConfigured, match="should look like"):
        environment.public_url()


def test_any_change_to_a_static_file_changes_the_version(tmp_path):
    (tmp_path / "a.css").write_text("a")
    before = environment.fingerprint(tmp_path)
    (tmp_path / "a.css").write_text("b")
    assert environment.fingerprint(tmp_path) != before
