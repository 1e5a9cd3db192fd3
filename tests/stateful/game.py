"""One game: its cast, what a step can do in it, and what must hold afterwards."""

import random
import re
from collections import Counter
from unittest.mock import patch

from django.db import connection

from campaigns.live.events import RELOAD
from campaigns.web.members import START
from tests.access.area import AreaTable
from tests.access.crawl import read
from tests.factories import UserFactory, api_of, browser_of
from tests.stateful.screen import Screen, filled_in, target_of
from tests.stateful.steps import CHECKS, STEPS, NothingToDo, parts_called
from tests.transfer.archives import comparable, files_of, zipped
from transfer.archive.importing import import_campaign

REFUSALS = {403, 404, 409, 422}
LONG_ID = re.compile(r"([0-9a-f]{4})[0-9a-f]{4}-[-0-9a-f]{27}")
EVENT_ID = re.compile(r"^id: (\S+)", re.MULTILINE)


class Game(AreaTable):
    """`hero` is the first player's character, `friend` the second's, and `thug` an NPC in the scene.

    A path is taken from the campaign's own address, unless it starts with a slash.
    """

    @classmethod
    def start(cls, preset="classic", seed=0, **rules):
        game = cls.make(preset, **rules)
        game.chance = random.Random(seed)
        game.players = [game.player, game.other]
        people = [game.gm, *game.players]
        game.browsers = {each: browser_of(each) for each in people}
        game.programs = {each: api_of(each) for each in people}
        game.readers, game.cursors = {}, dict.fromkeys(game.players, START)
        game.requests, game.outcomes = [f"The {preset} preset"], Counter()
        armed = {"skills": {"Spear": 1, "Medicine": 1}, "gear": [{"name": "Spear", "odf": 2}]}
        game.hero = game.character("Ash", attributes={"Strength": 1}, **armed)
        game.friend = game.character("Birch", owner=game.other, **armed)
        game.thug = game.npc("Thug", **armed)
        for plant in parts_called("plant"):
            plant(game)
        return game

    # Secrets

    def secret(self, kind, *, owner_sees=False, known_to=()):
        """A new marker word. No player may be sent it but those it is `known_to`, until it is `revealed`."""
        word = f"Xyzzy{''.join(filter(str.isalpha, kind)).lower()}{len(self.readers)}q"
        self.readers[word] = {*known_to, *([self.player] if owner_sees else [])}
        return word

    def revealed(self, text, *, to=None):
        """Every marker word in the text may now reach those players, or all of them."""
        for word in self.words_in(str(text)):
            self.readers[word].update(self.players if to is None else to)

    def words_in(self, text):
        lowered = text.lower()
        return [word for word in self.readers if word.lower() in lowered]

    def receive(self, member, text, source):
        for word in [] if member.is_gm else self.words_in(text):
            at = text.lower().index(word.lower())
            assert member in self.readers[word], (
                f"{word} reached {member.name} by {source}: {text[max(at - 200, 0) : at + 200]}"
            )

    # Choices

    def pick(self, choices):
        if not (choices := list(choices)):
            raise NothingToDo
        return self.chance.choice(choices)

    def any(self, model, *, seen_by=None, latest=8, **conditions):
        """One of the newest rows that fit."""
        rows = model.objects.visible_to(seen_by or self.gm).filter(**conditions)
        return self.pick(rows.order_by("-created")[:latest])

    def any_player(self):
        return self.pick(self.players)

    def anyone(self):
        return self.pick([self.gm, self.gm, *self.players])

    def player_of(self, character):
        """Mostly its player, and sometimes the GM."""
        owners = [each for each in self.players if character and each.pk == character.owner_id]
        return self.pick([*owners * 3, self.gm])

    def maybe(self, share=0.5):
        return self.chance.random() < share

    # Requests

    def address(self, path):
        return path if path.startswith("/") else self.url(path)

    def get(self, member, path, **headers):
        """The page's text, or None if it isn't theirs to see."""
        client = self.programs[member] if path.startswith("/api/") else self.browsers[member]
        with patch.dict(client.defaults, headers):
            status, text = read(client, self.address(path))
        self.receive(member, text, f"GET {path}")
        return text if status == 200 else None

    def post(self, member, path, /, **values):
        """The reply, or None if it was refused. A path under /api/ is sent as JSON, with a token."""
        told = f"{member.name}: POST {path.removeprefix(self.url())} {_typed(values)}"
        self.requests.append(LONG_ID.sub(r"\1", told))
        if path.startswith("/api/"):
            reply = self.programs[member].post(path, values)
        else:
            sent = {name: value for name, value in values.items() if value is not None}
            reply = self.browsers[member].post(self.address(path), sent, headers={"HX-Request": "true"})
        self.was_done = reply.status_code < 400
        self.requests[-1] += "" if self.was_done else f" was refused: {reply.text[:200]}"
        assert self.was_done or reply.status_code in REFUSALS, f"{path} gave {reply.status_code}"
        self.replies.append((member, reply.text + str(reply.headers), f"POST {path}"))
        return reply if self.was_done else None

    def fill(self, member, path, /, **typed):
        """Open a dialog, change some of its fields to anything that they offer, and send it."""
        text = self.get(member, path, HTTP_HX_REQUEST="true")
        buttons = Screen(text or "").live_buttons()
        return self._send(
            member, self.pick(each for each in buttons if "hx-get" not in each.attributes), typed
        )

    def press_any(self, member, path, /, *, leading_to, **typed):
        """Press one of the page's buttons whose address matches a pattern, and fill in what it opens."""
        buttons = Screen(self.get(member, path) or "").live_buttons()
        button = self.pick(each for each in buttons if re.search(leading_to, target_of(each)))
        if "hx-get" in button.attributes:
            return self.fill(member, target_of(button), **typed)
        return self._send(member, button, typed)

    def _send(self, member, button, typed):
        return self.post(member, target_of(button), **filled_in(button, self.chance) | typed)

    # The machine's side

    def take_step(self, seed, steps=STEPS):
        self.chance, self.replies, self.was_done = random.Random(seed), [], None
        left = dict(steps)
        # The server's dice follow from the step too. Ids don't, since caches remember those of other games.
        with patch.object(random, "_urandom", random.Random(f"dice {seed}").randbytes):
            while left and self.was_done is None:
                (step,) = self.chance.choices(list(left), list(left.values()))
                del left[step]
                try:
                    step(self)
                except NothingToDo:
                    continue
        if self.was_done is not None:
            self.outcomes[step.__name__, self.was_done] += 1
        # Only now, since the step may have said what its request revealed.
        for reply in self.replies:
            self.receive(*reply)
        self.campaign.refresh_from_db()

    def pages(self):
        return [path for pages in parts_called("pages") for path in pages(self)]

    def look_around(self):
        """Both players' streams, and one page. A leak that stays on a page is met by the end."""
        for player in self.players:
            news = self.get(player, "stream/", HTTP_LAST_EVENT_ID=self.cursors[player])
            assert RELOAD.decode() not in news, "The stream wasn't read."
            self.cursors[player] = [self.cursors[player], *EVENT_ID.findall(news)][-1]
        self.get(self.pick([self.gm, *self.players * 2]), self.pick(self.pages()))
        for holds in CHECKS:
            holds(self)

    def finish(self):
        connection.check_constraints()
        player = self.any_player()
        for path in self.pages():
            self.get(player, path)
        theirs = files_of(player)
        self.receive(player, b" ".join(theirs.values()).decode(errors="ignore"), "their export")
        import_campaign(UserFactory(), zipped(theirs))
        files = files_of(self.gm)
        again = import_campaign(UserFactory(), zipped(files))
        before, after = comparable(files), comparable(files_of(again))
        assert after.keys() == before.keys()
        for label, rows in before.items():
            for row, copy in zip(rows, after[label], strict=True):
                assert copy == row, f"A row of {label} came back changed:\n{row}\n{copy}"
        assert self.log(again) == self.log(self.gm)


def _typed(values):
    return {
        name: value
        for name, value in values.items()
        if value != [""] and not name.startswith(("initial-", "csrf"))
    }
