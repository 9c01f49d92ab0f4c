"""Every long search gives way now and then, and can be stopped there."""

import sys
import threading
import time

import pytest

from tests.web.test_limits import HUGE_GAME
from tilerack import Tilerack, TilerackError
from tilerack.work.budget import Budget

LONG = {
    "all moves": ("solve", HUGE_GAME | {"with_total": True}),
    "best moves": ("solve", HUGE_GAME | {"limit": 1}),
    "words": ("words", {"min": 2}),
    "phrases": ("anagrams", {"letters": "the quick brown fox jumps over the lazy", "max_words": 4}),
    "simulation": ("analyze", {"rack": "AEINRST"}),
    "a pre-endgame": ("analyze", {"rack": "AEINRST", "bag": 3}),
    "an endgame": ("analyze", {"rack": "AEINRSV", "bag": 0, "opponent_rack": "DEGLOUQ"}),
    "a fill": ("fill", {"grid": ["." * 9] * 9}),
    "a new grid": ("fill", {"size": 21}),
    "a ladder": ("ladder", {"start": "charge", "end": "comedo"}),
    "grids": ("grid_solve", {"grid": ["." * 32] * 2 + ["SEAT" * 8] * 30, "block": "ES"}),
}


class StopError(Exception):
    pass


@pytest.mark.parametrize("name", LONG)
def test_a_tick_can_end_the_work(tilerack, monkeypatch, name):
    ticks = []

    def stop_at_the_fourth(budget):
        ticks.append(budget.steps)
        if len(ticks) == 4:
            raise StopError

    monkeypatch.setattr(Budget, "give_way", stop_at_the_fourth)
    method, request = LONG[name]
    with pytest.raises(StopError):
        getattr(tilerack, method)(**request)
    assert len(ticks) == 4


def test_other_threads_run_during_a_search(environment):
    """This thread sees the other inside `give_way`, which it could not if that kept the lock."""

    tilerack = Tilerack(work_budget=10_000_000)

    def search():
        with pytest.raises(TilerackError, match="budget"):
            tilerack.solve(**HUGE_GAME, with_total=True)

    thread, seen = threading.Thread(target=search), set()
    thread.start()
    while frame := sys._current_frames().get(thread.ident):
        seen.add(frame.f_code.co_name)
        time.sleep(0.001)
    thread.join()
    assert "give_way" in seen
