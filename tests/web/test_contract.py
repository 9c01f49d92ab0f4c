"""openapi.yaml is the contract, both for what comes in and for what goes out."""

import pytest
import yaml
from jsonschema import Draft202012Validator

from tests.client import CAT
from tilerack import TilerackError
from tilerack.contract import openapi
from tilerack.contract.validation import refuse

OPERATIONS = openapi.operations()


@pytest.mark.parametrize("name", OPERATIONS)
def test_every_operations_example_gets_an_answer_on_the_spec(api, name):
    method, path, operation = OPERATIONS[name]
    parameters = [p for p in operation.get("parameters", []) if "example" in p]
    path = path.format(**{p["name"]: p["example"] for p in parameters})
    query = {p["name"]: p["example"] for p in parameters if p["in"] == "query"}
    body = (
        operation["requestBody"]["content"]["application/json"]["example"]
        if method == "POST"
        else None
    )
    response = api.send(method, path, query_string=query, json=body)
    assert response.status_code == 200
    content = operation["responses"]["200"]["content"][response.mimetype]
    if response.is_json:
        Draft202012Validator(content["schema"]).validate(response.json)


@pytest.mark.parametrize("name", OPERATIONS)
def test_any_value_in_any_field_is_taken_or_explained(name):
    def parts(schema):
        yield schema
        inner = [*schema.get("properties", {}).values(), *schema.get("oneOf", [])]
        for part in [*inner, schema.get("items"), schema.get("additionalProperties")]:
            yield from parts(part) if isinstance(part, dict) else ()

    for part in parts(openapi.schema_of(name).schema):
        for value in None, True, -1e30, 1e30, 0.5, "", "x" * 300, [], [[]], {}, {"x": {}}:
            if Draft202012Validator(part).is_valid(value):
                refuse(value, part)
            else:
                with pytest.raises(TilerackError):
                    refuse(value, part)


def test_no_description_has_leaked_into_a_key():
    """In YAML's {braces}, a comma in unquoted text starts a new key."""

    def keys(part):
        if isinstance(part, dict):
            yield from part
        for item in part.values() if isinstance(part, dict) else part:
            if isinstance(item, dict | list):
                yield from keys(item)

    assert {key for key in keys(openapi.document()) if " " in key} == set()


def test_get_and_post_take_the_same_fields():
    both = [verbs for verbs in openapi.document()["paths"].values() if len(verbs) == 2]
    assert both
    for verbs in both:
        get, post = (openapi.schema_of(each["operationId"]) for each in verbs.values())
        assert get.fields.keys() == post.fields.keys()


def test_the_contract_is_served_as_json_too(api):
    assert api.get("/openapi.json") == yaml.safe_load(api.raw.get("/openapi.yaml").text)


@pytest.mark.parametrize(
    ("path", "body", "field", "cause"),
    [
        ("/solve", {}, "rack", "required"),
        ("/solve", {"rak": "A"}, "rak", "Did you mean 'rack'"),
        ("/solve", {"rack": 7}, "rack", "a string or a list or null, not 7"),
        ("/solve", {"rack": "A", "limit": 10_001}, "limit", "1 to 10,000"),
        ("/solve", {"rack": "A", "limit": 2**64 - 1}, "limit", "1 to 10,000"),
        ("/solve", {"rack": "A", "limit": 1e300}, "limit", "1 to 10,000"),
        ("/solve", {"rack": "A", "limit": "5"}, "limit", "whole number"),
        ("/solve", {"rack": "A", "limit": True}, "limit", "not true"),
        ("/solve", {"rack": "A", "limit": 2.5}, "limit", "whole number"),
        ("/solve", {"rack": "A", "at": {"row": 1}}, "at.col", "required"),
        ("/solve", {"rack": "A", "board": [*CAT[1:], [1]]}, "board[14][0]", "string or null"),
        ("/solve", {"rack": "A", "ruleset": {"bingo": {"7\n": 1}}}, "ruleset.bingo", "Each key"),
        ("/solve", {"rack": "A", "ruleset": {"layot": []}}, "ruleset.layot", "'layout'"),
        (
            "/solve",
            {"rack": "A", "wordlist": {"words": ["a"] * 10_001}},
            "wordlist.words",
            "10,000",
        ),
        ("/check", {"play": {"word": "AT", "row": 7, "col": 7}}, "play.direction", "required"),
        ("/check", {"play": {"tiles": [{}]}}, "play.tiles[0].row", "required"),
        ("/words", {"letters": "a", "min_rating": "high"}, "min_rating", "must be a number"),
        ("/words", {}, "letters", "at least one condition"),
        ("/words", {"letters": ""}, "letters", "at least 1 character"),
        ("/words", {"letters": "a", "sort": "size"}, "sort", "one of length, -length"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_body_against_the_schema(api, path, body, field, cause):
    problem = api.refused(path, 400, **body)
    assert (problem["code"], problem["field"]) == ("invalid_request", field)
    assert cause in problem["detail"]


@pytest.mark.parametrize(
    ("query", "field", "cause"),
    [
        ("leters=abc", "leters", "Did you mean 'letters'"),
        ("letters=abc&letters=def", "letters", "twice"),
        ("letters=abc&min=three", "min", "whole number"),
        ("letters=abc&min_rating=high", "min_rating", "a number"),
        ("letters=abc&min_rating=nan", "min_rating", "a number"),
        ("letters=abc&min=3%0A", "min", "whole number"),
        ("letters=abc&min=٣", "min", "whole number"),
        ("letters=abc&limit=-1", "limit", "1 to 10,000"),
        ("letters=abc&offset=" + "9" * 5000, "offset", "whole number"),
        ("letters=abc&min=" + "9" * 19, "min", "1 to 1,000"),
        ("letters=abc&min=-" + "9" * 18, "min", "1 to 1,000"),
        ("letters=abc&repeat=maybe", "repeat", "true or false"),
        ("letters=%FF", "letters", "not UTF-8"),
    ],
    ids=lambda value: value[:30],
)
def test_a_query_against_the_schema(api, query, field, cause):
    response = api.send("GET", f"/words?{query}")
    assert (response.status_code, response.json["field"]) == (400, field)
    assert cause in response.json["detail"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b'{"rack": A}', "line 1 column 10"),
        (b"\xff", "not JSON"),
        (b'{"rack": "\\ud800"}', "not JSON"),
        (b'{"limit": NaN}', "not JSON"),
        (b"[]", "must be an object"),
        (b"null", "not null"),
        (b'{"board":' + b"[" * 900 + b"]" * 900 + b"}", "nested over 16"),
        (b'{"ruleset":' * 900 + b"1" + b"}" * 900, "nested over 16"),
        (b"[" * 100_000, "not JSON"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_body_that_is_not_a_json_object(api, data, cause):
    response = api.send("POST", "/solve", data=data)
    assert (response.status_code, response.mimetype) == (400, "application/problem+json")
    assert cause in response.json["detail"]


@pytest.mark.parametrize("content_type", [None, "application/x-www-form-urlencoded", "text/plain"])
def test_a_body_is_json_whatever_it_is_called(api, content_type):
    body = b'\xef\xbb\xbf{"rack": "CAT", "limit": 2.0}'
    assert len(api.send("POST", "/solve", data=body, content_type=content_type).json["moves"]) == 2


def test_a_post_takes_no_parameters(api):
    assert api.send("POST", "/solve?limit=1", json={"rack": "A"}).json["field"] == "limit"


@pytest.mark.parametrize("name", ["klingon", "../wordlists/english", "/etc/passwd", "English"])
def test_an_unknown_list_is_never_a_fallback_or_a_path(api, name):
    problem = api.refused("/words", letters="abc", wordlist=name)
    assert (problem["code"], problem["field"]) == ("unknown_wordlist", "wordlist")
    assert "Known: american, common, english, family, modern" in problem["detail"]


def test_unknown_paths_and_methods_are_problems_too(api):
    missing, wrong = api.raw.get("/solv"), api.raw.get("/solve")
    assert (missing.status_code, missing.json["code"]) == (404, "not_found")
    assert "Did you mean '/solve'" in missing.json["detail"]
    assert (wrong.status_code, wrong.headers["Allow"]) == (405, "OPTIONS, POST")
    assert wrong.mimetype == "application/problem+json"


def test_a_mistyped_page_is_suggested_too(api):
    assert "Did you mean '/docs'?" in api.raw.get("/docs/").json["detail"]
