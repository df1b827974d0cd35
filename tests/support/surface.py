"""All that a program can depend on, as JSON: names, flags, routes and the shapes of answers.

To print a release's, run `python -m support.surface CHECKOUT` from `tests/`, with that release's
Python. Names that its manual does not show are left out, since they were never promised.
"""

import dataclasses
import importlib
import inspect
import json
import re
import sys
import tempfile
from pathlib import Path

import typer

from .api import WIN, Seat, ok
from .blunders import BEFORE, BETTER, NUMBER, PIN
from .server import Server

MODULES = ("harp_solitaire", "harp_solitaire.advice", "harp_solitaire.solver", "harp_solitaire.env")
MODULES += ("harp_solitaire.survey",)
PAGES = (
    *("/", "/replay", "/games/0", "/play/harp/617?passes=4", "/play/poker/1", "/play/harp/0"),
    *("/rules", "/rules/steps", "/strategy", "/join", "/manifest.webmanifest", "/healthz"),
)


def surface(server):
    with server.client() as client:
        server.warm_up(client)
        return {
            "python": {name: _module(importlib.import_module(name)) for name in MODULES},
            "commands": _commands(),
            "routes": _routes(ok(client.get("/openapi.json"))),
            "pages": {path: client.get(path).status_code for path in PAGES},
            "answers": _answers(client),
        }


def _module(module):
    return {name: _member(getattr(module, name)) for name in module.__all__}


def _member(member):
    if inspect.isfunction(member) or inspect.ismethod(member):
        return _parameters(member)
    if not inspect.isclass(member):
        return {}
    ours = [kind for kind in member.__mro__ if kind.__module__.startswith("harp_solitaire")]
    names = {name for kind in ours for name in vars(kind) if not name.startswith("_")}
    if dataclasses.is_dataclass(member):
        names |= {field.name for field in dataclasses.fields(member)}
    found = {name: _member(getattr(member, name, None)) for name in sorted(names)}
    if issubclass(member, Exception):
        return {"is": {kind.__name__: {} for kind in member.__mro__}}
    return {"()": _parameters(member), **found}


def _parameters(function):
    """Each one's place, or "keyword", and its default. `required` must stay just as it is."""
    parameters = inspect.signature(function).parameters.values()
    return {
        "required": " ".join(p.name for p in parameters if p.default is p.empty),
        "parameters": {
            p.name: {
                "place": "keyword" if p.kind is p.KEYWORD_ONLY else place,
                **({"default": p.default} if isinstance(p.default, str | int | float) else {}),
            }
            for place, p in enumerate(parameters)
        },
    }


def _commands():
    from harp_solitaire.cli import app

    return {
        name: {flag: p.required for p in command.params for flag in (*p.opts, *p.secondary_opts)}
        for name, command in typer.main.get_command(app).commands.items()
    }


def _routes(openapi):
    def body(operation):
        content = operation.get("requestBody", {}).get("content", {})
        schema = content.get("application/json", {}).get("schema", {})
        schema = openapi["components"]["schemas"].get(schema.get("$ref", "").split("/")[-1], schema)
        keys = dict.fromkeys(schema.get("properties", ()), True)
        return {"required": " ".join(sorted(schema.get("required", ()))), "keys": keys}

    return {
        f"{method} {path}": {
            "query": {p["name"]: p["required"] for p in operation.get("parameters", ())},
            "body": body(operation),
        }
        for path, operations in openapi["paths"].items()
        for method, operation in operations.items()
    }


def _answers(client):
    seat = Seat(client)
    record = {"game": "harp", "deal": "1", "moves": ["draw"]}
    rewind, again = {"type": "rewind", "to": 1}, {"type": "play", "moves": ["draw"]}
    answers = {
        "moves": seat.play("draw", "draw", autoplay=True, elapsed_ms=5),
        "actions": seat.act("undo", "redo", rewind, "resign", again),
        **{kind: ok(seat.post("hint", kind=kind)) for kind in ("coach", "solver")},
        "outlook": ok(seat.post("outlook")),
        "review": json.loads(seat.post("review").text.splitlines()[-1]),
        "dead-end": ok(client.get(f"{seat.path}/dead-end")),
        "open": ok(client.post(f"{seat.path}/open")),
        "record": ok(client.get(f"{seat.path}/record?as=json")),
        "records": ok(client.post("/api/records", json=record)),
        "records/read": ok(client.post("/api/records/read", json=record)),
        "won": Seat(client).play(*WIN, elapsed_ms=9),
        "daily deal": Seat(client, pick="daily", date="2026-01-02").play("draw"),
        "settings": ok(client.put("/api/settings", json={"sound": True})),
        "import": ok(client.post("/api/import", content=client.get("/api/export").content)),
        "link": ok(client.post("/api/player/link")),
        "refusal": seat.post("moves", moves=["redeal"]).json(),
        **{
            name: ok(client.get(f"/api/{name}", params={"month": "2026-01"}))
            for name in ("session", "catalog", "statistics", "history", "daily", "export")
        },
        **_coaching(client),
        "delete": ok(client.delete("/api/player")),
    }
    return _shape(answers, depth=4)


def _coaching(client):
    seat = Seat(client, deal=str(NUMBER))
    seat.play(*BEFORE)
    strong = ok(seat.post("hint", kind="strong"))  # Here it has an aside, which warns of the pin.
    seat.play(PIN)
    answers = {
        "strong": strong,
        "options": ok(seat.post("options")),
        "tutor": ok(seat.post("tutor")),
        "analysis": json.loads(seat.post("analysis").text.splitlines()[-1]),
        "retry": ok(seat.post("retry", at=len(BEFORE), moves=BETTER, cost=0.1)),
    }
    seat.act("resign")
    paths = ("balance", "puzzles", "puzzles/next", "puzzles/daily", "puzzle")
    return answers | {
        "result": ok(client.get(f"{seat.path}/result")),
        **{path: ok(client.get(f"/api/{path}?date=2026-01-02")) for path in paths},
    }


def promised(found, manual):
    """Without the Python names and the keys of answers that the manual never mentions."""
    words = set(re.findall(r"\w+", manual))

    def names(members):
        shown = {name: member for name, member in members.items() if name in words | {"()"}}
        return {n: m if {"required", "is"} & m.keys() else names(m) for n, m in shown.items()}

    def keys(shape):
        if not isinstance(shape, dict):
            return shape
        shown = (key for key in shape if key in words | {"list of"})
        return {key: {} if key == "rulebook" else keys(shape[key]) for key in shown}

    return found | {
        "python": {module: names(members) for module, members in found["python"].items()},
        "answers": {name: keys(shape) for name, shape in found["answers"].items()},
    }


def _shape(value, depth):
    """Keys and types. A list stands for its first item, and null for anything."""
    if isinstance(value, dict):
        keyed_by_card = "AS" in value
        keys = value if depth and not keyed_by_card else {}
        return {key: _shape(value[key], depth - 1) for key in keys if value[key] is not None}
    if isinstance(value, list):
        return {"list of": _shape(value[0], depth)} if value else {}
    return "number" if type(value) in (int, float) else type(value).__name__


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(folder, "serve") as running:
        pages = [Path(sys.argv[1], "README.md"), *Path(sys.argv[1], "docs").glob("*.md")]
        manual = " ".join(page.read_text("utf-8") for page in pages)
        print(json.dumps(promised(surface(running), manual), indent=1))
