"""Long jobs pause while a player is waiting on a short one."""

import threading
import time

_TURN = 0.5
"""For how many seconds a job goes on, once its patience has run out."""


class Traffic:
    """Knows whether any job that goes first is queued or running."""

    def __init__(self) -> None:
        self.clear = threading.Event()
        self.clear.set()
        self._urgent: set[int] = set()
        self._lock = threading.Lock()

    def add(self, number: int) -> None:
        with self._lock:
            self._urgent.add(number)
            self.clear.clear()

    def discard(self, number: int) -> None:
        with self._lock:
            self._urgent.discard(number)
            if not self._urgent:
                self.clear.set()


class GivingWay(threading.Event):
    """A long job's `cancel`. The job looks at it between steps, and that is where it pauses.

    It pauses for at most `patience` seconds at a stretch, so that it ends on a busy server too.
    """

    def __init__(self, traffic: Traffic, patience: float) -> None:
        super().__init__()
        self._traffic, self._patience = traffic, patience
        self._turn_ends = 0.0

    def is_set(self) -> bool:
        may_pause = not super().is_set() and time.monotonic() >= self._turn_ends
        if may_pause and not self._traffic.clear.wait(self._patience):
            self._turn_ends = time.monotonic() + _TURN
        return super().is_set()
