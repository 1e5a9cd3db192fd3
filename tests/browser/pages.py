"""Things to do with, and ask of, any page."""

from axe_playwright_python.sync_playwright import Axe


def visit(page, path):
    page.goto(path)
    wait_until_live(page)


def wait_until_live(page):
    page.locator("html[data-live], html:has(#shell:not([data-stream]))").wait_for(state="attached")


def faults_of(page):
    """What axe finds, and whether the page scrolls sideways."""
    faults = [
        f"{violation['id']}: {node['html'][:160]}"
        for violation in Axe().run(page).response["violations"]
        for node in violation["nodes"][:3]
    ]
    if page.evaluate("() => document.documentElement.scrollWidth > document.documentElement.clientWidth"):
        faults.append("scrolls sideways")
    return faults
