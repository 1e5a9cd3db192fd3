"""Press a page's own buttons with its own values, as a browser would, without starting one."""

import json
from dataclasses import dataclass, field
from html.parser import HTMLParser

from tests.factories import browser_of


@dataclass
class Button:
    attributes: dict
    form: dict | None
    label: str = ""


@dataclass(eq=False)
class Page(HTMLParser):
    person: object
    path: str
    buttons: list = field(default_factory=list)

    def __post_init__(self):
        super().__init__()
        reply = browser_of(self.person).get(self.path, follow=True)
        assert reply.status_code == 200, (self.path, reply.status_code)
        self.text = reply.text
        self.form = self.button = self.select = self.textarea = None
        self.feed(self.text)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        values = self.form["values"] if self.form else {}
        if tag == "form":
            self.form = {"path": given.get("hx-post") or given.get("action"), "values": {}}
        elif tag == "button":
            self.button = Button(given, self.form)
            self.buttons.append(self.button)
        elif tag == "option" and self.select and ("selected" in given or self.select not in values):
            values[self.select] = [given["value"]]
        elif "name" not in given or "disabled" in given:
            return
        elif tag == "select":
            self.select = given["name"]
        elif tag == "textarea":
            self.textarea, values[given["name"]] = given["name"], [""]
        elif tag == "input" and given.get("type") in ("checkbox", "radio"):
            if "checked" in given:
                values.setdefault(given["name"], []).append(given.get("value", "on"))
        elif tag == "input" and given.get("type") != "file":
            values.setdefault(given["name"], []).append(given.get("value") or "")

    def handle_data(self, data):
        if self.button:
            self.button.label += data
        if self.textarea and self.form:
            self.form["values"][self.textarea] = [data.removeprefix("\n").replace("\n", "\r\n")]

    def handle_endtag(self, tag):
        if tag in ("form", "button", "select", "textarea"):
            setattr(self, tag, None)

    def press(self, label, at=0, /, **typed):
        """The dialog that it opens, or the reply to what it sends. A field typed as None is unticked."""
        button = [each for each in self.buttons if " ".join(each.label.split()) == label][at]
        given, form = button.attributes, button.form or {"values": {}}
        if "hx-get" in given:
            return Page(self.person, given["hx-get"])
        own = {given["name"]: given.get("value", "")} if "name" in given else {}
        values = form["values"] | own | json.loads(given.get("hx-vals", "{}")) | typed
        sent = {name: value for name, value in values.items() if value is not None}
        return browser_of(self.person, htmx=True).post(given.get("hx-post") or form["path"], sent)
