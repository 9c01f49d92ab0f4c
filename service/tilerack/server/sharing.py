"""How requests share one worker.

A request just runs, and most end before their first tick. One that goes on is *long work*, and
needs a place. With a place it runs a tick at a time, and between ticks the worker serves everyone
else. With none it is dropped where it stands, so that it holds no memory, and either waits to start
again or is refused. The clock decides only whether there is an answer, and never what it is.
"""

import math
from collections.abc import Hashable
from time import monotonic, thread_time

import gevent
from flask import request
from gevent.event import Event
from gevent.queue import Queue

from tilerack.server.connection import Connection
from tilerack.web.hosting import ClientGoneError, PostponedError, overloaded
from tilerack.web.reading import MAX_BODY_BYTES

_SURE_PLACES = 3  # For work of any length.
_PLACES = 4  # The last is for work that should end within the patience.
_MOST_WAITING = 200
# Of answers that wait to be sent. Long work waits beyond the first, and is refused beyond the next.
_AMPLE_BYTES, _MOST_BYTES = 32 * 2**20, 80 * 2**20
_SMALL_BODY_BYTES, _MOST_BODY_BYTES = 2**14, 32 * 2**20
_FULL_FOR_PICTURES = 28 * 2**20  # So that they leave room for other bodies.
_MANY_ANSWERS = 100

# These are in seconds.
_PATIENCE = 0.9
_FAR_BEHIND = 0.4
_FAIR_SHARE = 0.002
_QUICK = 0.005  # A request may run so long with no place,
_QUICK_IF_SWAMPED = 0.0006  # or so long, if its like are long and are being refused.
_FIRST_GUESS = 0.05
_A_STEP = 15e-9
_A_MOMENT = 1e-6  # A sleep of 0 would not look at the sockets.


class Share:
    """One for each worker."""

    def __init__(self) -> None:
        self.running: set[Job] = set()
        self.waiting: list[Job] = []
        self.held_bytes = self.body_bytes = 0
        self.is_closing = False
        # When no request last lay unread, and how many have been answered since.
        self.caught_up, self.answered = monotonic(), 0
        self._last_pause = 0.0
        self.costs: dict[Hashable, float] = {}  # Of each kind of work, lately.
        self.last_refusal = -math.inf
        self._ready: Queue[Event] = Queue()
        gevent.spawn(self._give_turns)

    def hold_body(self, size: int, held: int) -> int:
        """Returns how much of it counts towards `body_bytes`, in place of what was `held`."""
        if size <= _SMALL_BODY_BYTES:
            return 0
        most = _FULL_FOR_PICTURES if size > MAX_BODY_BYTES else _MOST_BODY_BYTES
        if size > held and self.body_bytes + size - held > most:
            raise overloaded()
        self.body_bytes += size - held
        return size

    def is_swamped(self) -> bool:
        """Whether even cheap requests are coming faster than they can be answered."""
        self.answered += 1
        is_behind = self.answered > _MANY_ANSWERS and monotonic() - self.caught_up > _FAR_BEHIND
        return is_behind and not self.is_closing

    def let_others_in(self) -> None:
        """A client whose next request is always ready would otherwise never have to wait."""
        if monotonic() - self._last_pause > _FAIR_SHARE:
            gevent.sleep(0)
            self._last_pause = monotonic()

    def await_turn(self) -> None:
        self._ready.put(turn := Event())
        turn.wait()

    def _give_turns(self) -> None:
        """Between any two, the worker looks at its sockets and answers what is short."""
        for turn in self._ready:
            gevent.sleep(_A_MOMENT)
            turn.set()

    def enter(self, job: "Job") -> bool:
        """Whether the job has a place now. If not, it is in the queue."""
        in_hand = len(self.running) + len(self.waiting)
        is_hopeless = in_hand >= _SURE_PLACES and job.cost * (in_hand + 1) > _PATIENCE
        if is_hopeless or len(self.waiting) >= _MOST_WAITING:
            raise self.refusal()
        self.waiting.append(job)
        self.fill_places()
        return job in self.running

    def fill_places(self) -> None:
        """The cheapest first."""
        while self.waiting and len(self.running) < _PLACES and self.held_bytes < _AMPLE_BYTES:
            job = min(self.waiting, key=lambda each: each.cost)
            self.waiting.remove(job)
            self.running.add(job)
            job.placed.set()

    def refusal(self) -> Exception:
        self.last_refusal = monotonic()
        return overloaded()


class Job:
    """A request that has reached a tick, or has a large answer."""

    def __init__(self, share: Share, connection: Connection, started: float) -> None:
        self._share, self._connection = share, connection
        self.placed = Event()
        self._kind: Hashable = None
        self._guess, self._held_bytes, self._is_cut_short = _FIRST_GUESS, 0, False
        self._spent, self._resumed = min(monotonic() - started, _QUICK / 2), thread_time()

    @property
    def cost(self) -> float:
        return self._share.costs.get(self._kind, self._guess)

    def pace(self, expected_steps: int) -> None:
        """Called at each tick, and when the work knows that it will take so many steps."""
        share = self._share
        self._count_time()
        if expected_steps or not self._kind:
            self._kind = request.endpoint, expected_steps.bit_length()
            self._guess = expected_steps * _A_STEP or _FIRST_GUESS
        if not self.placed.is_set():
            is_swamped = self.cost > 2 * _QUICK and monotonic() - share.last_refusal < 1
            ahead = self.cost if expected_steps else 0
            if self._spent + ahead < (_QUICK_IF_SWAMPED if is_swamped else _QUICK):
                return
            self._is_cut_short = True
            if not share.enter(self):
                raise PostponedError(self._wait)
        share.costs[self._kind] = max(self.cost, self._spent)
        share.await_turn()
        self._resume()

    def hold(self, size: int) -> None:
        """An answer of this size is about to be sent."""
        if self._share.held_bytes + size > _MOST_BYTES:
            raise self._share.refusal()
        self._held_bytes += size
        self._share.held_bytes += size

    def end_work(self) -> None:
        share = self._share
        self._count_time()
        if self._kind and not self._is_cut_short:
            known = share.costs.get(self._kind, self._spent)
            share.costs[self._kind] = known + (self._spent - known) / 4
        share.running.discard(self)
        if self in share.waiting:
            share.waiting.remove(self)
        share.fill_places()

    def end(self) -> None:
        self._share.held_bytes -= self._held_bytes
        self._share.fill_places()

    def _wait(self) -> None:
        if not self.placed.wait(_PATIENCE):
            raise self._share.refusal()
        self._spent = 0
        self._resume()

    def _resume(self) -> None:
        self._resumed = thread_time()
        self._is_cut_short = self._connection.is_gone()
        if self._is_cut_short:
            raise ClientGoneError

    def _count_time(self) -> None:
        now = thread_time()
        self._spent, self._resumed = self._spent + now - self._resumed, now
