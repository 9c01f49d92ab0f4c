"""The library's methods and types follow openapi.yaml. `make conformance` tries them on mypy."""

import ast
import copy
import pkgutil
import subprocess
import sys
from pathlib import Path
from typing import Literal, NotRequired

import pytest
import yaml

from codegen import generate
from tilerack import Tilerack, TilerackError, bundled, types

WRITTEN = yaml.safe_load(bundled.OPENAPI.read_bytes())
TEXT = {"type": "string", "description": "Any text."}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def with_a_route(request, answer):
    """The modules for a contract that also has `POST /try/out`."""
    written = copy.deepcopy(WRITTEN)
    written["components"]["schemas"] |= {"TryRequest": {"properties": request}, "TryAnswer": answer}
    sent, got = ({"application/json": {"schema": ref(n)}} for n in ("TryRequest", "TryAnswer"))
    operation = {
        "operationId": "tryOut",
        "summary": "Try",
        "requestBody": {"content": sent},
        "responses": {"200": {"description": "The outcome.", "content": got}},
    }
    written["paths"]["/try/out"] = {"post": operation}
    return generate(written)


@pytest.mark.parametrize("name", ["types.py", "contract/checked.py", "library/methods.py"])
def test_the_generated_modules_are_current(name):
    committed = (Path(types.__file__).parent / name).read_text()
    is_current = ast.dump(ast.parse(committed)) == ast.dump(ast.parse(generate(WRITTEN)[name]))
    assert is_current, "Run `make types`."


def test_a_new_route_gets_a_method_and_types():
    rated = {"allOf": [ref("PlayMove"), {"required": ["win"], "properties": {"win": TEXT}}]}
    answer = {"required": ["best"], "properties": {"best": rated, "done": {"const": True}}}
    modules, names = with_a_route({"limit": ref("ShortLimit"), "with": TEXT}, answer), {}
    for name in "types.py", "library/methods.py":
        exec(compile(modules[name], "generated", "exec"), names)

    assert "limit: The most to list. The default is 10." in names["Methods"].try_out.__doc__
    assert names["TryOutRequest"].__optional_keys__ == {"limit", "with_"}
    assert names["TryOutRequest"].__annotations__["limit"] == NotRequired[int | None]
    assert names["TryAnswer"].__annotations__["done"] == NotRequired[Literal[True]]
    assert names["TryAnswerBest"].__required_keys__ == {*types.PlayMove.__required_keys__, "win"}


@pytest.mark.parametrize(
    ("request_fields", "answer", "cause"),
    [
        ({"text": {"type": "string"}}, ref("Answer"), "'text' of POST /try/out needs a descr"),
        ({}, {"properties": {"anything": {}}}, "TryAnswerAnything has a schema with no Python"),
        ({}, {"properties": {"from": TEXT}}, "'from', which Python reserves"),
        ({}, {"allOf": [ref("Move"), {"properties": {"win": TEXT}}]}, "extends a oneOf"),
        ({}, {"oneOf": [{"properties": {n: TEXT}} for n in "ab"]}, "Two types would be called"),
    ],
)
def test_what_cannot_be_typed_is_refused(request_fields, answer, cause):
    with pytest.raises(ValueError, match=cause):
        with_a_route(request_fields, answer)


def test_no_field_has_a_default_written_on_it():
    """openapi-typescript would make it required. Put it in a schema that the field refers to."""

    def fields(part):
        if isinstance(part, dict):
            yield from part.get("properties", {}).items()
        for item in part.values() if isinstance(part, dict) else part:
            if isinstance(item, dict | list):
                yield from fields(item)

    assert [name for name, schema in fields(WRITTEN) if "default" in schema] == []


@pytest.mark.parametrize(
    ("method", "keywords", "field"),
    [
        (Tilerack.solve, {"rak": "A"}, "rak"),
        (Tilerack.solve, {"rack_": "A"}, "rack_"),
        (Tilerack.solve, {"rack": "A", "with_": "A"}, "with"),
        (Tilerack.solve, {"rack": "A", "limit": "ten"}, "limit"),
        (Tilerack.check, {}, "play"),
        (Tilerack.check, {"play": None}, "play"),
    ],
)
def test_a_bad_keyword_is_still_refused_at_run_time(tilerack, method, keywords, field):
    with pytest.raises(TilerackError) as raised:
        method(tilerack, **keywords)
    assert (raised.value.code, raised.value.field) == ("invalid_request", field)


def test_importing_the_library_does_not_build_the_types():
    program = "import sys, tilerack; assert 'tilerack.types' not in sys.modules"
    subprocess.run([sys.executable, "-c", program], check=True)


def test_every_module_imports():
    """Some are imported only by a type checker, or by one command."""
    modules = pkgutil.walk_packages([str(Path(types.__file__).parent)], "tilerack.")
    # The first two run when they are imported, and the last needs an extra.
    apart = "tilerack.__main__", "tilerack.wsgi", "tilerack.languages."
    names = {module.name for module in modules if not module.name.startswith(apart)}
    assert "tilerack.contract.checked" in names
    subprocess.run([sys.executable, "-c", f"import {', '.join(sorted(names))}"], check=True)
