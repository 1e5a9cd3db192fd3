"""The thread that looks for webhooks with something to send, and gives each its turn in a thread."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import Error, close_old_connections, connection

from transfer.webhooks import actions, queries, sending
from transfer.webhooks.models import Webhook

logger = logging.getLogger(__name__)

#: It looks, rather than being told, so that no action does any work for it.
SECONDS_BETWEEN_LOOKS = 1.0
#: While the server has no webhook. Adding one ends the wait.
SECONDS_ASLEEP = 60.0
#: A receiver that hangs holds one of these, and leaves the others to the rest.
MAX_TURNS = 8
#: How long a server that is stopping waits for messages in flight, which would otherwise go twice.
SECONDS_TO_FINISH = 3.0


@contextmanager
def running() -> Iterator[None]:
    sender = _Sender()
    threading.Thread(target=sender.watch, name="webhooks", daemon=True).start()
    try:
        yield
    finally:
        sender.finish()


class _Sender:
    def __init__(self) -> None:
        self.ending = threading.Event()
        self.turns: dict[UUID, threading.Thread] = {}

    def watch(self) -> None:
        while not self.ending.is_set():
            actions.started.clear()
            has_any = True
            try:
                has_any = self._look()
            except Error:
                # Requests report a database that is away. Nothing is lost by waiting for it.
                connection.close()
            except Exception:
                logger.exception("Could not give the webhooks their turns")
            finally:
                close_old_connections()
            actions.started.wait(SECONDS_BETWEEN_LOOKS if has_any else SECONDS_ASLEEP)

    def _look(self) -> bool:
        self.turns = {pk: thread for pk, thread in self.turns.items() if thread.is_alive()}
        due = queries.due().exclude(pk__in=self.turns).order_by("due").values_list("pk", flat=True)
        for pk in due[: MAX_TURNS - len(self.turns)]:
            thread = threading.Thread(target=self._give_turn, args=[pk], name="webhook", daemon=True)
            thread.start()
            self.turns[pk] = thread
        return bool(self.turns) or Webhook.objects.filter(is_stopped=False).exists()

    def _give_turn(self, webhook_id: UUID) -> None:
        try:
            sending.take_turn(webhook_id, is_ending=self.ending.is_set)
        except Exception:
            logger.exception("The webhook %s lost its turn, and will be given another", webhook_id)
            # It may have sent a message that it couldn't record, as on a full disk.
            self.ending.wait(SECONDS_ASLEEP)
        finally:
            connection.close()

    def finish(self) -> None:
        self.ending.set()
        actions.started.set()
        deadline = time.monotonic() + SECONDS_TO_FINISH
        for thread in list(self.turns.values()):
            thread.join(max(0, deadline - time.monotonic()))
