from tests import positions
from tests.client import Client

CGPS = [{"cgp": position["cgp"], "limit": 1} for position in positions.load("classic")[:100]]


def test_a_batch_gives_what_single_requests_give(api):
    results = api.post("/solve/batch", requests=CGPS)["results"]
    assert results == [api.post("/solve", **request) for request in CGPS]


def test_a_bad_request_fails_alone(api):
    requests = [{"rack": "1"}, CGPS[0], {"rak": "A"}, 7]
    results = api.post("/solve/batch", requests=requests)["results"]
    assert [result.get("status") for result in results] == [422, None, 400, 400]
    assert results[0] == api.refused("/solve", rack="1")
    assert results[1]["moves"]


def test_a_batch_has_one_budget():
    frugal = Client(work_budget=40_000)
    assert all(frugal.post("/solve", **request) for request in CGPS)
    results = frugal.post("/solve/batch", requests=CGPS)["results"]
    assert results[0]["moves"]
    assert results[-1]["code"] == "over_budget"


def test_a_batch_has_a_size_limit(api):
    assert api.refused("/solve/batch", 400, requests=[*CGPS, CGPS[0]])["field"] == "requests"
