"""Opening what a release stored, and comparing the outcome with what the release made of it.

tests/fixtures/make.py runs these functions against the release. The tests run them again.
"""

import json
import re
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[1] / "fixtures"

NOT_STORED = {"coach_rate", "contact", "link", "rulebook", "version"}
"""Keys of an answer that come from the program, and say nothing about a player's data."""

REDEFINED = {"03f818b": {"counted"}}
"""Keys of a game that a release used in another sense. The export's `counted` is still compared."""

_RESTORE = """async ({ format, profile, games, localStorage: items }) => {
  for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value);
  const opening = indexedDB.open("harp-solitaire", format);
  opening.onupgradeneeded = () => {
    const entries = opening.result.createObjectStore("profile");
    for (const [key, value] of Object.entries(profile)) entries.put(value, key);
    const store = opening.result.createObjectStore("games", { keyPath: "id" });
    for (const index of ["stamp", "deal"]) store.createIndex(index, index);
    for (const game of games) store.put(game);
  };
  await new Promise((resolve) => { opening.onsuccess = resolve; });
  opening.result.close();
}"""


def each_release_with(name):
    """Runs a test with `release` as the folder of each release that has a sample of this name."""
    found = sorted(file.parent for file in FIXTURES.glob(f"*/{name}"))
    assert found, f"No release has {name}."
    return pytest.mark.parametrize("release", found, ids=lambda folder: folder.name)


def read(file):
    return json.loads(file.read_bytes())


def answer_to(client, request):
    """A request is its method and path, and may have a JSON body."""
    answer = client.request(request["method"], request["path"], json=request.get("body"))
    assert answer.status_code == 200, (request["path"], answer.text)
    return without(NOT_STORED, answer.json())


def without(keys, answer):
    return {key: value for key, value in answer.items() if key not in keys}


def differences(then, now, place=""):
    """Each value of `then` that `now` lacks or has changed. An object may gain keys."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if (place, key) == ("/api/puzzles", "puzzles") and now[key] > value:
                continue  # A release may add puzzles.
            if key != "title" or "/course/" not in place:  # A lesson's name is not stored.
                yield from differences(value, now.get(key, "missing"), f"{place}/{key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{place}/{index}")
    elif then != now and not _names_its_foundation(then, now):
        yield f"{place}: was {then!r}, is {now!r}"


def _names_its_foundation(then, now):
    """A release kept a bare "f" as it was typed. Whether the number is right shows in the cards."""
    if not (isinstance(then, str) and isinstance(now, str)):
        return False
    return re.fullmatch(r"\w\w:\w+-\w+", then) and then == re.sub(r"f\d+", "f", now)


def changed_answers(client, file):
    """Makes the requests that a file lists, and tells how the answers differ from the file's."""
    requests, found = read(file), []
    assert requests
    ignored = NOT_STORED | REDEFINED.get(file.parent.name, set())
    for request in requests:
        then = without(ignored, request["answer"])
        found += differences(then, answer_to(client, request), request["path"])
    return found


def restore_browser(table, stored):
    """Fills IndexedDB and localStorage from a reading page, which opens no database itself."""
    table.go("/strategy")
    table.page.evaluate(_RESTORE, stored)


def cards_shown(table):
    return " ".join(f"{pile}/{index}:{card}" for pile, index, card in sorted(table.shown()))


def friends_figures(table):
    """The friend's column of a result, or None until it is shown."""
    rows = [row.split("\t") for row in table.dialog.get_by_role("row").all_inner_texts()]
    head = [cell.strip() for cell in rows[0]] if rows else []
    return {row[0]: row[head.index("Friend")] for row in rows[1:]} if "Friend" in head else None


def follow(table, kind, link):
    """Opens a link, and tells what the page shows of it."""
    table.page.goto("about:blank")
    table.page.goto(link)
    table.page.wait_for_selector("[data-card]", state="attached")
    shown = {"cards": cards_shown(table)}
    if kind == "replay":
        table.page.get_by_role("slider").press("End")
        table.until(lambda: cards_shown(table) != shown["cards"])
        shown["last_cards"] = cards_shown(table)
    if kind == "result":
        table.page.keyboard.press("d")
        table.menu("Give up")
        shown["friend"] = table.until(lambda: friends_figures(table))
    return shown | {"title": table.title.text_content()}
