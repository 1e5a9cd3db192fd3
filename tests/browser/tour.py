"""A walk that audits pages and their dialogs. Set PENUCHE_SHOTS to a folder to keep pictures."""

import os
from pathlib import Path
from urllib.parse import urlsplit

from django.urls import resolve

from tests.access.area import route_of
from tests.browser.pages import faults_of, visit
from tests.factories import browser_of

OPEN_DIALOG = """async (path) => {
  await htmx.ajax("GET", path, "#dialog");
  while (document.querySelector("#dialog .htmx-request")) await new Promise(requestAnimationFrame);
}"""
ATTRIBUTES = "(elements, name) => elements.map((each) => each.getAttribute(name))"


class Tour:
    def __init__(self, page, person, name):
        self.page, self.name = page, name
        self.clients = {htmx: browser_of(person, htmx=htmx) for htmx in (False, True)}
        self.seen, self.faults = [], {}

    def is_page(self, path):
        return self._holds(path, b'id="shell"', htmx=False)

    def is_dialog(self, path):
        return self._holds(path, b'id="dialog-title"', htmx=True)

    def links(self):
        return self.page.locator("a[href^='/']").evaluate_all(ATTRIBUTES, "href")

    def openers(self):
        return self.page.locator("[hx-get][hx-target='#dialog']").evaluate_all(ATTRIBUTES, "hx-get")

    def see_page(self, path):
        visit(self.page, path)
        self._audit(path, whole=True)

    def see_dialog(self, path):
        """Over the current page, whose styles it may need."""
        self.page.evaluate(OPEN_DIALOG, path)
        self.page.get_by_role("dialog").wait_for()
        self._audit(path, whole=False)
        self.page.keyboard.press("Escape")

    def faults_in_sight(self):
        return faults_of(self.page, thorough=True)

    def _holds(self, path, mark, *, htmx):
        reply = self.clients[htmx].get(path)
        return reply.status_code == 200 and "html" in reply["Content-Type"] and mark in reply.getvalue()

    def _audit(self, path, *, whole):
        self.seen.append(route_of(path))
        if folder := os.environ.get("PENUCHE_SHOTS"):
            self._photograph(Path(folder), path, whole=whole)
        for fault in self.faults_in_sight():
            self.faults.setdefault(fault, resolve(urlsplit(path).path).view_name)

    def _photograph(self, folder, path, *, whole):
        view = resolve(urlsplit(path).path).view_name.replace(":", ".")
        name = f"{self.name}-{'page' if whole else 'dialog'}-{len(self.seen):02}-{view}"
        subject, options = (self.page, {"full_page": True}) if whole else (self.page.locator("#dialog"), {})
        for theme in ("dark", "light"):
            self.page.evaluate("(theme) => (document.documentElement.dataset.theme = theme)", theme)
            subject.screenshot(path=folder / theme / f"{name}.jpg", **options)

    def report(self):
        return "\n".join(f"{view}: {fault}" for fault, view in self.faults.items())
