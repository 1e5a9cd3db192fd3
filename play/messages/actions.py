from collections.abc import Collection, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _

from campaigns.access import editable, require_gm
from campaigns.journal import OpenEntry, journal
from campaigns.models import Audience, Entry, Member, choose
from campaigns.recipients import groups_for
from campaigns.tray.actions import deliver, take_out
from characters.models import Character
from play.magic.curses.effects import is_speechless
from play.messages import commands, queries
from play.messages.models import Whisper
from rules.errors import Refused

WHISPERED = "message.whispered"


@dataclass(frozen=True)
class _Hearers:
    members: Sequence[Member]
    label: str
    is_aloud: bool = False


def say(
    actor: Member,
    *,
    text: str,
    speaker: UUID | None = None,
    unnamed: bool = False,
    whisper: bool = False,
    to: Collection[UUID] | None = None,
    group: str = "",
    answers: UUID | None = None,
) -> Entry:
    """The narrowest of these says who reads it: a `/w` in the text, `whisper` (to the GM), `to`, a `group`.

    With a `speaker` it is in that character's voice; the GM can leave them `unnamed`.
    """
    with journal(actor, "message.spoken" if speaker else "message.aside") as entry:
        character = _speaker(actor, speaker)
        text, hearers = _addressed(actor, text.strip(), whisper=whisper, to=to, group=group)
        named = None if unnamed else character
        if character:
            text = _("%(speaker)s: “%(text)s”") % {"speaker": named or _("A voice"), "text": text}
        if hearers:
            _tell(entry, hearers, text, named)
        else:
            entry.describe(text, about=named)
        if character and unnamed:
            require_gm(actor)
            entry.describe(
                _("The voice is %(name)s.") % {"name": character}, about=character, audience=Audience.GM
            )
        if answers:
            take_out(entry, answers)
    return entry.row


def _speaker(actor: Member, character_id: UUID | None) -> Character | None:
    character = editable(Character, actor, character_id) if character_id else None
    if character and not actor.is_gm and is_speechless(character):
        raise Refused(_("%(name)s can't speak just now. Say it out of character.") % {"name": character})
    return character


def _addressed(
    actor: Member, text: str, *, whisper: bool, to: Collection[UUID] | None, group: str
) -> tuple[str, _Hearers | None]:
    """The words, and who is to read them if the whole table isn't."""
    if not (commands.is_command(text) or whisper or group or to is not None):
        return text, None
    seated = queries.members(actor.viewer)
    text, commanded = commands.read(text, queries.names_known_to(actor, seated))
    if commanded is not None:
        return text, _by_name(actor, seated, commanded)
    if whisper:
        return text, _Hearers(
            [each for each in seated if each.is_gm], _("%(name)s whispers to the GM") % {"name": actor}
        )
    if to is not None:
        return text, _by_name(actor, seated, to)
    return text, _in_group(actor, seated, group) if group else None


def _by_name(actor: Member, seated: Sequence[Member], ids: Collection[UUID]) -> _Hearers:
    if not set(ids) <= {each.pk for each in seated}:
        raise Refused(_("Someone that this is for isn't at the table, so nothing was sent."))
    if not (others := [each for each in seated if each.pk in ids and each != actor]):
        raise Refused(_("That would reach nobody but you. Pick who is to read it."))
    if not all(queries.may_whisper(actor, each) for each in others):
        raise Refused(_("At this table, players whisper only to the GM. Nothing was sent."))
    names = ", ".join(each.name for each in others)
    return _Hearers(others, _("%(name)s whispers to %(names)s") % {"name": actor, "names": names})


def _in_group(actor: Member, seated: Sequence[Member], key: str) -> _Hearers:
    if (group := groups_for(actor).get(key)) is None:
        raise Refused(_("That group is no longer there, so nothing was sent. Pick who is to read it."))
    ids = {str(each) for each in group.member_ids}
    return _Hearers([each for each in seated if str(each.pk) in ids], str(group.label), is_aloud=True)


def _tell(entry: OpenEntry, hearers: _Hearers, text: str, speaker: Character | None) -> None:
    deaf = [each.name for each in hearers.members if speaker and not speaker.is_visible_to(each)]
    if deaf:
        raise Refused(
            _("%(speaker)s is hidden from %(names)s, who wouldn't read this. Nothing was sent.")
            % {"speaker": speaker, "names": ", ".join(deaf)}
        )
    whisper = entry.create(
        Whisper,
        sender=entry.actor,
        speaker=speaker,
        chosen=choose(each.pk for each in hearers.members),
        text=text,
        label=hearers.label,
        is_aloud=hearers.is_aloud,
    )
    entry.describe(text, card=whisper)
    if not hearers.is_aloud:
        entry.row.kind = WHISPERED
        deliver(entry, "whisper", whisper, to=hearers.members)
