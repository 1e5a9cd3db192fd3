import re

import pytest
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from campaigns import panels
from campaigns.registry import Hook, KeyedHook


def test_callbacks_run_in_the_order_that_they_were_added():
    hook = Hook()
    assert [hook.add(min), hook.add(max)] == list(hook) == [min, max]


def test_a_callback_cannot_be_added_twice():
    hook = Hook()
    hook.add(min)
    with pytest.raises(ImproperlyConfigured, match="twice"):
        hook.add(min)


def test_a_key_cannot_be_taken_twice():
    hook = KeyedHook()
    hook.add("trap", min)
    with pytest.raises(ImproperlyConfigured, match="'trap' is taken"):
        hook.add("trap", max)
    assert dict(hook) == {"trap": min}


def test_a_panel_for_an_unknown_slot_fails_at_start_up(monkeypatch):
    monkeypatch.setattr(panels, "PANELS", KeyedHook())
    panels.panel("tabel", template="none.html")(lambda member: None)
    with pytest.raises(ImproperlyConfigured, match="'tabel', which is no slot"):
        panels.check_slots()


def test_every_slot_in_a_template_is_declared_with_its_arguments():
    pages = (path.read_text(encoding="utf-8") for path in settings.TEMPLATES[0]["DIRS"][0].rglob("*.html"))
    used = [found for page in pages for found in re.findall(r'{% slot "([^"]+)"(.*?)%}', page)]
    assert len(used) > 20
    for name, arguments in used:
        assert panels.SLOTS[name] == tuple(re.findall(r"(\w+)=", arguments)), name
