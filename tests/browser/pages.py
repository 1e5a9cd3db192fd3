"""Things to do with, and ask of, any page. A `place` is a page or a part of one."""

from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.factories import PASSWORD

AUDIT_SCRIPT = Path(__file__).with_name("audit.js").read_text()
#: The looks of text (see `audit.js`) whose contrast has passed in this process.
legible_looks = set()


def visit(page, path):
    page.goto(path)
    wait_until_live(page)


def wait_until_live(page):
    page.locator("html[data-live], html:has(#shell:not([data-stream]))").wait_for(state="attached")


def button(place, name):
    """By its whole name, or by a pattern."""
    return place.get_by_role("button", name=name, exact=True)


def press(place, name):
    button(place, name).first.click()


def go(page, name, role="link"):
    """Follow a link, or press a button that leads to another page."""
    with page.expect_navigation():
        page.get_by_role(role, name=name, exact=True).first.click()
    wait_until_live(page)


def submit(page, name):
    """Press the open dialog's button, and see it close."""
    press(page.get_by_role("dialog"), name)
    expect(page.get_by_role("dialog")).to_be_hidden()


def sign_up(page, name, label):
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    go(page, label, "button")


def newest(page, text):
    """The log's latest entry with this text."""
    return page.locator("[data-log] .entry", has_text=text).first


def faults_of(page, *, thorough=False):
    """What axe finds, and what scrolls sideways. `thorough` adds the other theme, menus and touch targets."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    audit = page.evaluate(AUDIT_SCRIPT, {"thorough": thorough, "legible": "\n".join(legible_looks)})
    legible_looks.update(audit["passed"])
    return audit["faults"]
