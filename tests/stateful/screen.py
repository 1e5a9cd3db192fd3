"""A page's buttons, and what somebody might put in its forms."""

import json
from html.parser import HTMLParser

from tests.pressing import Page

#: How many fields of a form are changed at most. Any more, and they would seldom go together.
MOST_CHANGES = 3


class Screen(Page):
    def __init__(self, text):
        HTMLParser.__init__(self)
        self.buttons = []
        self.form = self.button = self.select = self.textarea = None
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        super().handle_starttag(tag, attrs)
        given = dict(attrs)
        name = self.select if tag == "option" else given.get("name")
        if not (self.form and name) or "disabled" in given:
            return
        if tag != "button" and (offers := _offers(tag, given)):
            self.form.setdefault("offers", {}).setdefault(name, []).extend(offers)
        if "required" in given:
            self.form.setdefault("required", set()).add(name)

    def live_buttons(self):
        return [each for each in self.buttons if target_of(each) and "disabled" not in each.attributes]


def _offers(tag, given):
    match "option" if tag == "option" else given.get("type"):
        case "option" | "radio" | "checkbox":
            return [given.get("value", "on") or ""]
        case "number":
            least, most = float(given.get("min") or -2), float(given.get("max") or 4)
            return [str(number) for number in range(-2, 7) if least <= number <= most]
    return []


def target_of(button):
    given = button.attributes
    submits = button.form and given.get("type", "submit") == "submit"
    return given.get("hx-get") or given.get("hx-post") or (button.form["path"] if submits else None)


def filled_in(button, chance):
    form, given = button.form or {}, button.attributes
    values = dict(form.get("values", {}))
    offered = form.get("offers", {})
    changed = chance.sample(list(offered), min(len(offered), chance.randint(1, MOST_CHANGES)))
    for name, offers in offered.items():
        is_wanted = name in form.get("required", ()) and not any(values.get(name, ()))
        if is_wanted or name in changed:
            values[name] = [chance.choice([each for each in offers if each or not is_wanted] or offers)]
    for name in sorted(form.get("required", ())):
        if not any(values.get(name, ())):
            values[name] = [chance.choice(["Rope", "Spear", "The ford"])]
    own = {given["name"]: given.get("value", "")} if "name" in given else {}
    return values | own | json.loads(given.get("hx-vals", "{}"))
