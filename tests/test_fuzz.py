import pytest

from tests.fuzz import fuzz


@pytest.mark.slow
def test_damaged_input_is_answered_or_refused_and_never_crashes():
    tally = fuzz(seed=0, rounds=12_000)
    # A fuzzer whose input is all refused, or all fine, would be testing little.
    assert all(tally[kind, "answered"] > 10 and tally[kind, "refused"] for kind, _ in tally)
