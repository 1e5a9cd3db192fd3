from typing import Any

from django.core.management.commands import runserver
from django.utils import autoreload

from accounts import first_run
from campaigns.jobs.running import keep_watch
from penuche.server import running, upkeep


class Command(runserver.Command):
    help = "Starts a development server that reloads by itself. It is ASGI, as WSGI sends no live updates."
    addr: str
    port: str

    def inner_run(self, *args: Any, **options: Any) -> None:
        autoreload.raise_last_exception()
        self.check(display_num_errors=True)
        with upkeep.serving():
            listener = running.listen(self.addr, int(self.port))
            landing = f"http://{self.addr}:{self.port}{first_run.landing_path()}"
            self.stdout.write(f"Penuche is running at {landing}")
            self.stdout.flush()
            keep_watch()
            running.run(listener)
