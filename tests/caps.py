"""A cap on the test process's own memory and time, for tests of limits."""

import signal
import sys
from contextlib import contextmanager

import psutil
import pytest

#: Beyond what the process holds already.
MORE_MEMORY = 512 * 2**20
#: Of the processor's time, so that a busy machine fails nothing.
SECONDS = 90


@contextmanager
def caps(*, memory=MORE_MEMORY, seconds=SECONDS):
    """Only Linux enforces them."""
    if sys.platform != "linux":
        yield
        return
    process = psutil.Process()
    before = process.rlimit(psutil.RLIMIT_DATA)
    handler = signal.signal(signal.SIGPROF, lambda *_: pytest.fail(f"It took over {seconds} seconds."))
    process.rlimit(psutil.RLIMIT_DATA, (process.memory_info().data + memory, before[1]))
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        process.rlimit(psutil.RLIMIT_DATA, before)
        signal.signal(signal.SIGPROF, handler)
