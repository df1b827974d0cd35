"""House rules: changes on top of a named game, as JSON values or as typed text."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from ..messages import Message
from .errors import RulesError, quoted, wrong_type
from .game_names import find_rules
from .games import GAMES, NamedGame
from .normalize import whole_number
from .rules import Rules


def rules_for(
    game: str | NamedGame | Rules, house: Mapping[str, object] | Rules | None = None
) -> Rules:
    """The rules of a game, with any house rules on top."""
    if not isinstance(game, NamedGame | Rules):
        game = find_rules(game)
    named = game if isinstance(game, Rules) else game.rules
    if isinstance(house, Rules):
        if house.game != named.game:
            raise RulesError(Message("house.other_game", given=house.game, game=named.game))
        return house
    if house and not isinstance(house, Mapping):
        raise wrong_type("House rules", 'a mapping like {"passes": 4}, or a Rules', house)
    changes: dict[str, Any] = {}
    for typed, value in (house or {}).items():
        if (key := _key(typed)) not in _READERS:
            raise RulesError(_no_such_rule(typed))
        read = _READERS[key](key, value.strip().lower() if isinstance(value, str) else value)
        if changes.setdefault(key, read) != read:
            raise RulesError(Message("house.rule_twice", given=quoted(key)))
    if "draw" not in changes:
        # Fewer passes simply never reach the named game's later draws.
        changes["draw"] = named.draw[: max(changes.get("passes") or 0, 0) or None]
    return replace(named, **changes)


def house_rules(rules: Rules) -> dict[str, Any]:
    """How `rules` differ from their named game, as JSON values. Empty when they do not."""
    named = GAMES[rules.game].rules
    values = {key: getattr(rules, key) for key in _READERS}
    return {
        key: list(value) if key == "draw" else value
        for key, value in values.items()
        if value != getattr(named, key)
    }


def house_rules_text(rules: Rules) -> dict[str, str]:
    """The house rules as they are spelled in a text record, a flag or a link."""
    return {key: _spell(value) for key, value in house_rules(rules).items()}


def house_rules_line(rules: Rules) -> str:
    """Like "draw=3 passes=4". Empty when there are none."""
    return " ".join(f"{key}={value}" for key, value in house_rules_text(rules).items())


def read_house_rules(settings: Iterable[str]) -> dict[str, str]:
    """Split settings such as "passes=4" into what `rules_for` takes."""
    house: dict[str, str] = {}
    for setting in settings:
        typed, equals, value = setting.partition("=")
        if not equals:
            raise RulesError(Message("house.no_equals_sign", given=quoted(setting)))
        key = _key(typed.strip())
        if house.setdefault(key if key in _READERS else typed.strip(), value) != value:
            raise RulesError(Message("house.rule_twice", given=quoted(key)))
    return house


def _key(typed: object) -> str:
    return str(typed).lower().replace("-", "_")


def _no_such_rule(typed: object) -> Message:
    if nearest := get_close_matches(_key(typed), HOUSE_RULE_KEYS, n=1):
        return Message("house.misspelt_rule", given=quoted(typed), nearest=nearest[0])
    return Message("house.no_rule", given=quoted(typed), choices=HOUSE_RULE_KEYS)


def _spell(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(str, value))
    return "unlimited" if value is None else str(value).lower()


def _number(key: str, value: object) -> int:
    number = whole_number(value)
    if number is None:
        raise RulesError(
            Message(
                "house.not_passes" if key == "passes" else "house.not_a_number",
                rule=key,
                given=quoted(value),
            )
        )
    return number


def _passes(key: str, value: object) -> int | None:
    return None if value in (None, "unlimited", "null") else _number(key, value)


def _draw(key: str, value: object) -> tuple[int, ...]:
    parts = value.split(",") if isinstance(value, str) else value
    counts = [
        _number(key, part) for part in (parts if isinstance(parts, list | tuple) else [parts])
    ]
    while len(counts) > 1 and counts[-1] == counts[-2]:
        counts.pop()
    return tuple(counts)


def _one_of(*choices: str) -> Callable[[str, object], object]:
    def read(key: str, value: object) -> object:
        if value not in choices:
            raise RulesError(
                Message("house.not_a_choice", rule=key, choices=choices, given=quoted(value))
            )
        return value

    return read


def _switch(key: str, value: object) -> bool:
    if value in (True, "true", "yes", "on", "1"):
        return True
    if value in (False, "false", "no", "off", "0"):
        return False
    raise RulesError(Message("house.not_a_switch", rule=key, given=quoted(value)))


_READERS: dict[str, Callable[[str, object], object]] = {
    "decks": _number,
    "columns": _number,
    "draw": _draw,
    "passes": _passes,
    "runs": _one_of("none", "king", "any"),
    "spaces": _one_of("king", "any"),
    "take_back": _switch,
    "shape": _one_of("rising", "falling"),
    "face_up": _one_of("top", "columns", "all"),
}

HOUSE_RULE_KEYS = tuple(_READERS)
