"""A pytest plugin that marks each test by where it lies and what it uses, and picks the quick tier."""

import inspect
from pathlib import Path

import pytest

BROWSER_TESTS = Path(__file__).with_name("browser")
SERVER_FIXTURES = {"site", "postgres"}
DATABASE_FIXTURES = {"db", "transactional_db"}


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="Run the slow tests too.")


def names_tests(config):
    return bool(config.option.file_or_dir or config.option.keyword or getattr(config.option, "lf", False))


def is_quick_tier(config):
    return not (config.option.all or config.option.markexpr or names_tests(config))


def pytest_xdist_auto_num_workers(config):
    """Starting workers would take longer than a few tests do."""
    return 0 if names_tests(config) else None


def uses_database(item):
    # With `request`, a test can ask for any fixture as it runs.
    asks_later = "request" in inspect.signature(item.function).parameters
    return asks_later or DATABASE_FIXTURES & set(item.fixturenames) or item.get_closest_marker("django_db")


def markers_for(item):
    in_browser = item.path.is_relative_to(BROWSER_TESTS)
    # What the pages' scripts do is the same on any database, and the smoke test shows that the two meet.
    about_pages = in_browser and not item.get_closest_marker("smoke")
    applies = {
        "browser": in_browser,
        "slow": about_pages or SERVER_FIXTURES & set(item.fixturenames),
        "database": uses_database(item)
        and not (about_pages or item.get_closest_marker("same_on_any_database")),
    }
    return [name for name in applies if applies[name]]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        for name in markers_for(item):
            item.add_marker(name)
    if is_quick_tier(config):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_terminal_summary(config, terminalreporter):
    if is_quick_tier(config):
        terminalreporter.write_line("This was the quick tier. Add --all for the slow tests too.")
