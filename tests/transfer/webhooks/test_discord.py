"""What a Discord channel is told, and how it follows the log's later changes."""

import re
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns import pictures
from campaigns.actions import secrets
from campaigns.actions.undo import undo
from campaigns.models import Audience
from campaigns.texts import version_of
from characters.models import Character
from play.messages.actions import say
from play.plans.actions import propose
from play.rolls.actions.correcting import correct_roll
from play.rolls.actions.revealing import reveal_roll
from play.rolls.models import MAX_LABEL
from play.sessions.actions import start_session, write_text
from play.sessions.models import Purpose
from settings.lore.actions import edit_article, write_article
from story.knowledge.actions.learning import take_back
from story.knowledge.actions.showing import show, show_upload
from story.knowledge.queries.sources import Source
from tests.access.areas.log import png
from tests.transfer.webhooks.playing import roll, send
from transfer.webhooks import actions
from transfer.webhooks.discord import markdown


@pytest.fixture
def ash(table):
    return table.character(skills={"Spear": 1})


def test_a_roll_is_a_card_in_the_characters_name(table, discord, ash):
    roll(table.player, ash, difficulty="Great", label="at the *boar*")
    send()
    (card,) = discord.messages.values()
    assert card["username"] == "Ash"
    (embed,) = card["embeds"]
    assert embed["title"] == r"Spear · at the \*boar\*"
    assert embed["description"] == "`[+]` `[+]` `[ ]` `[−]` → **Great**\nSuccess · against Great · Real dice"
    assert "Spear" in embed["footer"]["text"]


def test_correct_edits_the_card_and_undo_removes_it(table, discord, ash):
    made = roll(table.player, ash)
    send()
    correct_roll(table.gm, made["id"], result=-1, difficulty=None, verdict=None)
    send()
    assert "**Mediocre**" in discord.texts[0]
    undo(table.gm, table.last_entry().pk)
    send()
    assert "**Great**" in discord.texts[0]
    undoing = undo(table.gm, made["entry"])
    send()
    assert discord.texts == []
    undo(table.gm, undoing.pk)
    send()
    assert [call.method for call in discord.calls] == ["POST", "PATCH", "PATCH", "DELETE", "POST"]
    assert all(call.payload["allowed_mentions"] == {"parse": []} for call in discord.accepted)


def test_what_is_undone_or_hidden_before_it_leaves_is_never_sent(table, discord):
    undo(table.gm, say(table.gm, text="Oops").pk)
    thug = table.npc(skills={"Spear": 0})
    roll(table.gm, thug, audience="table")
    secrets.hide(table.gm, Character, thug.pk)
    send()
    assert discord.calls == []


def test_a_secret_roll_arrives_when_revealed_and_goes_when_its_roller_is_hidden(table, discord):
    thug = table.npc(skills={"Spear": 0})
    made = roll(table.gm, thug, audience="gm")
    send()
    assert discord.calls == []
    reveal_roll(table.gm, made["id"])
    send()
    assert [each["username"] for each in discord.messages.values()] == ["Thug"]
    secrets.hide(table.gm, Character, thug.pk)
    send()
    assert discord.texts == []


def test_a_message_that_a_moderator_deleted_stays_deleted(table, discord, ash):
    made = roll(table.player, ash)
    send()
    discord.messages.clear()
    for result in (0, 1):
        correct_roll(table.gm, made["id"], result=result, difficulty=None, verdict=None)
        send()
    say(table.gm, text="Onward")
    send()
    assert [call.method for call in discord.calls] == ["POST", "PATCH", "POST"]
    assert discord.texts == ["Onward"]


def test_words_stay_words_under_a_name_that_discord_takes(table, discord):
    table.player.name = "Clyde of Discord"
    table.player.save()
    say(table.player, text="# @everyone <@1> ||a|| [b](https://c.example/d_e)")
    send()
    (message,) = discord.messages.values()
    assert message["content"] == r"\# \@everyone \<\@1\> \|\|a\|\| \[b\](https://c.example/d_e)"
    assert message["username"] == "Cl·yde of Dis·cord"


def test_only_what_is_ticked_is_sent_and_a_thread_is_kept_to(table, discord, ash):
    actions.change(table.gm, discord.webhook.pk, sends=["messages"], url=f"{discord.url}?thread_id=7")
    roll(table.player, ash)
    said = say(table.gm, text="Hello")
    send()
    assert discord.texts == ["Hello"]
    undo(table.gm, said.pk)
    send()
    assert [(call.method, call.query["thread_id"]) for call in discord.calls] == [
        ("POST", ["7"]),
        ("DELETE", ["7"]),
    ]


def test_a_handout_brings_its_picture_and_can_be_taken_back(table, discord):
    shown = show_upload(table.gm, pictures.encode(png()), title="The mill")
    show_upload(table.gm, pictures.encode(png()), title="For one", to=[table.player.pk])
    send()
    assert discord.texts == ["The mill"]
    assert discord.calls[0].files == {"picture.webp": bytes(shown.picture.data)}
    take_back(table.gm, shown.pk)
    send()
    assert discord.texts == []


def test_a_shown_article_loses_a_passage_that_is_made_secret(table, discord):
    text = "Be at the mill.\n\nBring [[The Traitor|him]].\n\nIt is a trap."
    write_article(table.gm, name="The Traitor", audience=Audience.GM)
    letter = write_article(table.gm, name="A letter", text=text, audience=Audience.GM)
    shown = show(table.gm, Source("article", letter.pk))
    send()
    assert discord.texts == ["A letter\nBe at the mill.\n\nBring him.\n\nIt is a trap."]
    mended = text.replace("It is a trap.", ":::secret\nIt is a trap.\n:::")
    edit_article(table.gm, letter.pk, name="A letter", text=mended, version=version_of(text))
    send()
    assert discord.texts == ["A letter\nBe at the mill.\n\nBring him."]
    take_back(table.gm, shown.pk)
    send()
    assert discord.texts == []


def test_a_recap_is_edited_in_place_without_its_secret_passages(table, discord):
    session = start_session(table.gm)
    first = "We **fled**.\n\n:::secret\nThe miller lied.\n:::"
    write_text(table.gm, session.pk, Purpose.RECAP, text=first, version=version_of(""))
    write_text(table.gm, session.pk, Purpose.PRIVATE, text="Mine", version=version_of(""))
    send()
    assert discord.texts == ["Recap of Session 1\nWe **fled**."]
    write_text(table.gm, session.pk, Purpose.RECAP, text="We won.", version=version_of(first))
    send()
    assert discord.texts == ["Recap of Session 1\nWe won."]


def test_a_plan_gives_its_time_in_each_readers_zone_and_never_its_place(table, discord, program):
    starts = datetime(2099, 3, 27, 18, tzinfo=UTC)
    propose(table.gm, title="The thaw", times=[starts], location="At my house")
    send()
    (text,) = discord.texts
    assert "The thaw" in text
    assert text.endswith(f"\n<t:{int(starts.timestamp())}:F>")
    assert program.calls[0].payload["data"]["times"] == ["2099-03-27T18:00:00Z"]
    assert b"house" not in discord.calls[0].body + program.calls[0].body


def test_the_longest_texts_arrive_in_pieces_that_fit(table, discord):
    ash = table.character("🐗" * 60, skills={"Spear": 1})
    say(table.player, text="*🐗" * 500, speaker=ash.pk)
    roll(table.player, ash, label="*" * MAX_LABEL)
    send()
    assert "".join(discord.texts[:2]).count("\\*🐗") == 500
    assert len(discord.texts) == 3
    tome = write_article(table.gm, name="_" * 100, text="A long tale. " * 4000, audience=Audience.GM)
    show(table.gm, Source("article", tome.pk))
    send()
    assert len(discord.texts) == 3 + 11
    assert discord.texts[-1] == "The rest is in Penuche."
    assert discord.accepted == discord.calls


@given(st.text("ab \n\\*#-1.🐗", max_size=120), st.integers(6, 40))
def test_escaping_and_cutting_lose_nothing(text, limit):
    found = list(markdown.pieces(markdown.escaped(text), limit))
    assert all(0 < markdown.length(piece) <= limit for piece in found)
    read = "".join(re.sub(r"\\(.)", r"\1", piece) for piece in found)
    assert "".join(read.split()) == "".join(text.split())
