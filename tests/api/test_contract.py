"""Both hosts give the same answer to every operation, and keep the same data after it."""

import json
import re

import pytest

from harp_solitaire.api.table import OPERATIONS
from support.contract import CASES, UNKNOWN, Case

BY_NAME = {f"{operation.method} {operation.path}": operation for operation in OPERATIONS}
ABOUT_THE_HOST = ("version", "contact", "abilities")


def ask(client, operation, case):
    """The status, and the answer's text. Of a streamed answer, that is the last line."""
    path = f"/api{operation.path.format(game_id=case.game)}?{case.query}"
    if operation.method == "GET":
        answer = client.get(path, params=case.given)
    else:
        body = case.given if isinstance(case.given, bytes) else json.dumps(case.given)
        headers = {"Content-Type": "application/json"}
        answer = client.request(operation.method, path, content=body, headers=headers)
    return answer.status_code, answer.text.splitlines()[-1] if operation.streams else answer.text


def parsed(text):
    return json.loads(text) if text.startswith("{") else text


def comparable(text, known):
    """Without what differs by right: new ids, new times, and what a host says of itself."""

    def if_known(found):
        return found[0] if found[0] in known else "1"

    value = parsed(re.sub(r'(?<=")[0-9a-f]{16}(?=")|(?<![\d.])\d{13}(?!\d)', if_known, text))
    for key in ABOUT_THE_HOST if isinstance(value, dict) else ():
        value.pop(key, None)
    return value


def on_both(hosts, operation, case):
    """The server's status and answer, once the device is seen to agree."""
    before = hosts[0].get("/api/export").text
    (status, text), (device_status, device_text) = (ask(each, operation, case) for each in hosts)
    exports = [each.get("/api/export").text for each in hosts]
    assert status == device_status, (text, device_text)
    if case.random:
        assert parsed(text).keys() == parsed(device_text).keys()
    else:
        assert comparable(text, before) == comparable(device_text, before)
        assert comparable(exports[0], before) == comparable(exports[1], before)
    if status != 200 or not operation.writes:
        assert exports[0] == before
    return status, parsed(text)


def refused(hosts, operation, case):
    status, answer = on_both(hosts, operation, case)
    assert (400 <= status < 500, answer.get("code")) == (True, case.expected), answer
    return answer["detail"]


def bad_values(schema, in_query):
    """Values that an argument's schema rules out. In a query, any value is a good string."""
    limits = schema.get("anyOf", [schema])[0]
    kind = limits.get("format") or limits.get("type")
    if kind and not in_query:
        yield {} if kind == "array" else []
    if kind in ("integer", "number", "boolean", "date") or {"enum", "pattern"} & limits.keys():
        yield "wrong"
    if kind == "integer":
        yield 0.5
    if kind == "number":
        yield float("nan")
    if "maximum" in limits:
        yield from (limits["minimum"] - 1, limits["maximum"] + 1)
    if "maxLength" in limits:
        yield "x" * (limits["maxLength"] + 1)
    if kind == "array":
        yield from ([None], ["draw"] * (limits["maxItems"] + 1))


def test_every_operation_has_cases():
    assert CASES.keys() == BY_NAME.keys()


@pytest.mark.parametrize(
    ("name", "case"),
    [
        pytest.param(name, case, id=f"{name} {number}")
        for name, cases in CASES.items()
        for number, case in enumerate(cases)
    ],
)
def test_a_case(hosts, name, case):
    if isinstance(case.expected, str):
        refused(hosts, BY_NAME[name], case)
    else:
        status, answer = on_both(hosts, BY_NAME[name], case)
        assert status == 200, answer
        assert case.expected(answer), answer


@pytest.mark.parametrize("name", [n for n, each in BY_NAME.items() if each.schema["properties"]])
def test_a_bad_or_missing_argument_is_refused_by_name(hosts, name):
    operation, good = BY_NAME[name], CASES[name][0]
    for key, schema in operation.schema["properties"].items():
        for value in bad_values(schema, operation.takes_query):
            case = good._replace(given=good.given | {key: value}, expected="invalid")
            assert key in refused(hosts, operation, case)
    for key in operation.schema["required"]:
        rest = {other: value for other, value in good.given.items() if other != key}
        assert key in refused(hosts, operation, good._replace(given=rest, expected="invalid"))


@pytest.mark.parametrize("name", [name for name, each in BY_NAME.items() if each.takes_json])
def test_a_body_that_is_no_json_object_is_refused(hosts, name):
    for body in (b"{", b"[]", b"null", b"\xff"):
        assert "JSON" in refused(hosts, BY_NAME[name], Case(body, "invalid"))


@pytest.mark.parametrize("name", [name for name in BY_NAME if "{game_id}" in name])
def test_an_unknown_game_is_not_found(hosts, name):
    for game in (UNKNOWN, "no%20id"):
        refused(hosts, BY_NAME[name], CASES[name][0]._replace(game=game, expected="not_found"))


@pytest.mark.parametrize(
    ("method", "path", "status"), [("GET", "/api/solver", 404), ("PUT", "/api/history", 405)]
)
def test_a_request_that_is_no_operation_is_refused(hosts, method, path, status):
    answers = [each.request(method, path) for each in hosts]
    assert [answer.status_code for answer in answers] == [status] * 2
    assert answers[0].json() == answers[1].json()
