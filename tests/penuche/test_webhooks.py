"""Real servers, sending to a stand-in for Discord."""

import threading

from tests.penuche.installation import Installation, eventually
from tests.transfer.webhooks.stand_ins import TOKEN, Discord


def add_webhook(gm, discord):
    gm.api(f"/campaigns/{gm.campaign}/webhooks", url=discord.url, kind="discord")


def labels_in(discord):
    return [text.splitlines()[0].rpartition(" · ")[2] for text in discord.texts]


def hang_after_taking(discord):
    """The next message arrives, but its answer never leaves. The event says when."""
    taken = threading.Event()

    def take(handler):
        discord.answer(handler.call)
        taken.set()
        discord.hang(handler)

    discord.mishaps.append(take)
    return taken


def test_a_server_that_is_killed_in_mid_send_repeats_only_that_message(site):
    site.variables["PENUCHE_WEBHOOK_ALLOW"] = "127.0.0.1"
    discord, first = site.enter_context(Discord()), site.serve()
    gm = site.first_user(first).start_playing()
    add_webhook(gm, discord)
    discord.mishaps.append((502, {}))
    gm.roll("one").raise_for_status()
    eventually(lambda: discord.texts)

    taken = hang_after_taking(discord)
    gm.roll("two").raise_for_status()
    eventually(taken.is_set)
    # Play goes on while Discord keeps the sender waiting.
    gm.roll("three").raise_for_status()
    first.kill()

    second = site.serve()
    eventually(lambda: "three" in labels_in(discord))
    assert labels_in(discord) == ["one", "two", "two", "three"]
    second.stop()
    assert TOKEN not in first.output + second.output
    assert "Traceback" not in first.output + second.output


def test_two_workers_send_each_message_once_and_one_takes_over_from_the_other(tmp_path, postgres):
    with Installation(tmp_path, DATABASE_URL=postgres.url, PENUCHE_WEBHOOK_ALLOW="127.0.0.1") as site:
        discord, first = site.enter_context(Discord()), site.serve()
        gm = site.first_user(first).start_playing()
        add_webhook(gm, discord)
        second = site.serve()
        elsewhere = site.enter_context(gm.at(second.url))

        # A turn lasts several of the other worker's looks, so both find the webhook behind.
        def slowly(handler):
            discord.released.wait(0.3)
            return discord.answer(handler.call)

        labels = [f"roll {number}" for number in range(10)]
        discord.mishaps.extend([slowly] * len(labels))
        for number, label in enumerate(labels):
            (gm, elsewhere)[number % 2].roll(label).raise_for_status()
        eventually(lambda: labels[-1] in labels_in(discord))
        assert labels_in(discord) == labels

        second.stop()
        taken = hang_after_taking(discord)
        gm.roll("in flight").raise_for_status()
        eventually(taken.is_set)
        gm.roll("last").raise_for_status()
        first.kill()
        third = site.serve()
        eventually(lambda: "last" in labels_in(discord))
        assert labels_in(discord) == [*labels, "in flight", "in flight", "last"]
        assert "Traceback" not in first.output + second.output + third.output
