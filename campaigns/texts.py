"""Long texts carry a version, so that when two people edit one, neither loses a word."""

from hashlib import sha256

from django.utils.translation import gettext as _


def _plain(text: str) -> str:
    return text.replace("\r\n", "\n").strip()


def version_of(text: str) -> str:
    return sha256(_plain(text).encode()).hexdigest()[:16]


def keep_both(current: str, *, typed: str, version: str, editor: str) -> str:
    """The text to store. `version` is that of the text which the editor began from."""
    current, typed = _plain(current), _plain(typed)
    if version == version_of(current) or current in typed:
        return typed
    if version == version_of(typed):
        return current
    return f"{current}\n\n{clash_divider(editor)}\n\n{typed}"


def clash_divider(editor: str) -> str:
    """The line between the saved text and what a second editor typed."""
    return "— " + _("%(editor)s wrote this at the same time:") % {"editor": editor} + " —"
