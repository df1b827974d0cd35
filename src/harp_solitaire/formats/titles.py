"""Titles and comments. One that says something about the game is applied, or refused by name.

A sentence may speak of any game, if the file itself says which is played.
Every function here takes lines from `clean_lines`.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict

from ..engine import GAMES, FormatError, Game, HarpError, Rules, RulesError, rules_for
from ..engine.errors import quoted
from ..engine.game_names import find_rules
from ..engine.moves import MOVE_PATTERN
from ..messages import Message
from .lines import CARD, Lines, at_line

_NUMBERS = {"no": 0, "one": 1, "single": 1, "two": 2, "double": 2, "three": 3, "threes": 3}
_NUMBERS |= {"twos": 2, "four": 4, "five": 5}
_COUNT = r"(?:[0-9]{1,2}|one|two|three|four|five)\b"
_DRAWS = rf"{_COUNT}(?:,[0-9]{{1,2}}\b){{0,99}}"
_KEY = r"decks?|columns|draw(?:[ _-]?count)?|turn|passes|redeals|runs|spaces|take[ _-]?back"
_KEY += r"|shape|face[ _-]?up"
_VALUE = rf"{_DRAWS}|(?:unlimited|none|king|any|true|false|yes|no|rising|falling|top|columns|all)\b"
# "Lost after 2 passes, at turn 3" tells a story, and sets nothing.
_NO_STORY = "".join(
    rf"(?<!\b{word} )" for word in ("at", "after", "before", "until", "since", "took", "within")
)
_SETTING = re.compile(rf"\b(?P<key>{_KEY})\s{{0,9}}=\s{{0,9}}(?P<value>[^\s;)]{{0,300}})")
_LABELLED_RULE = re.compile(rf"\b(?P<key>{_KEY})\s{{0,9}}:\s{{0,9}}(?P<value>{_VALUE})")
_RULES = (
    _SETTING,
    _LABELLED_RULE,
    *map(
        re.compile,
        (
            # Klondike-Solver's "draw count 1 = 125 moves" is one of several results.
            r"\b(?P<key>draw|flip)(?:s|n|ing)?(?: (?:count|mode|size|type|by))?"
            rf"(?: of| is|:)?[ _-]?x?(?P<value>{_DRAWS})(?! ?=)",
            rf"{_NO_STORY}\b(?P<key>turn)[ _-]?(?P<value>[1-9]|one|two|three)\b",
            r"\b(?P<key>by) (?P<value>twos|threes)\b",
            rf"\b(?P<value>{_COUNT})[ -](?P<key>card)"
            r"(?:s per draw|[ -](?:draw|turn|klondike|solitaire))",
            rf"\b(?P<value>{_COUNT})(?: cards?)?[ -](?P<key>at a time|draw$)",
            rf"{_NO_STORY}(?<!\bin )\b(?P<value>{_COUNT}|unlimited|single|no(?= redeal))[ -]"
            r"(?P<key>pass|redeal)(?:e?s)?\b",
            rf"\b(?P<key>passes|redeals)(?: left:?| allowed:?)? (?P<value>{_COUNT}|unlimited)",
            r"\b(?P<value>any) card\b.{0,20}\b(?P<key>space|empty)",
            rf"\b(?P<value>{_COUNT}|double|single)[ -](?P<key>deck)s?\b(?! string)",
            r"\b(?P<value>[4-9]|1[0-9])[ -](?P<key>column)s?\b",
        ),
    ),
)
_KEYS = {"deck": "decks", "column": "columns", "pass": "passes", "take": "take_back"}
_KEYS |= {"redeal": "redeals", "space": "spaces", "empty": "spaces", "face": "face_up"}
_KEYS |= dict.fromkeys(("draw", "turn", "flip", "by", "card", "at a time"), "draw")

# "Harp" is a fair title for Strict Harp, and "Klondike" for Turn 3, so these choose no game.
_FAMILIES = ("harp", "klondike", "solitaire")
_NO_COMPARISON = r"(?<!\bthan )(?<!like )(?<!\bnot )"
_SPELLINGS = {name.lower() for game in GAMES.values() for name in (game.id, game.name)}
_NAME = re.compile(
    rf"{_NO_COMPARISON}(?<!\w)(?:"
    + "|".join(
        re.sub(r"[ -]|(?<=\w)(?=harp)", "[ _-]?", name)
        for name in sorted(_SPELLINGS, key=lambda name: (-len(name), name))
        if name != "steps" and "solitaire" not in name  # Those are everyday words too.
    )
    + r")(?!\w|(?<=harp) solitaire|(?<=3)[ -](?:pass|redeal|card))"
)
_DEAL = re.compile(
    rf"{_NO_COMPARISON}(?<!daily )\bdeal(?: number| no\.?)?:?\s{{0,9}}#?(?:ms)?"
    r"([0-9](?:[,._-]?[0-9]){0,40})"
)
_LABEL = re.compile(r"^[#/\s]{0,20}(game\s{0,9}:)?")

_MOVE = rf"(?<!\w)(?:{MOVE_PATTERN.pattern})(?!\w)"
_MOVES = re.compile(rf"\bmoves?\s{{0,9}}:\W{{0,9}}{_MOVE}")
_FIELD = re.compile(r"\W{0,9}(?:moves?|pass|stock|waste|reserve|foundations?)\s{0,9}:")
_CARD = re.compile(rf"(?<![\w'’]){CARD}")
_PILE = r"(?:stock|waste|reserve|foundation|discard|talon)s?\b(?! of)"
_LEADS_WITH_PILE = re.compile(
    rf"\W{{0,9}}(?:the |my )?{_PILE}.{{0,40}}?(?:[0-9]|\?\?|\b(?!as\b){CARD}|\b(?:as$|empty|"
    r"(?:ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king)s?\b))"
)
_STATES_CARDS = re.compile(
    rf"\b{_PILE}(?: pile)?(?: is| are| has| holds| shows)?\W{{1,9}}(?!as\b){CARD}"
    rf"|:\W{{0,9}}{CARD}(?:\W{{1,9}}{CARD}){{0,99}}\W{{0,9}}$"
)
_PASS_NUMBERS = _NUMBERS | {"first": 1, "second": 2, "third": 3, "fourth": 4}
_PASS = re.compile(
    r"\bpass(?: number)?[\s:=#]{1,9}([0-9]{1,7}|one|two|three|four)\b"
    r"|\b([0-9]{1,7}(?=st|nd|rd|th)|first|second|third|fourth|last|final)(?:st|nd|rd|th)?"
    r" (?:pass|time through)"
)
_FIRST_LINES = 50
_MOST_TITLES = 10_000


def rules_in_title(lines: Lines) -> Rules | None:
    """The rules of the game that a title such as "Klondike (Draw 3)" names."""
    for _, line in lines[:_FIRST_LINES]:
        with suppress(RulesError):
            if named := _whole_name(line):
                return named
    return None


def pass_in_title(titles: Lines) -> int:
    """Other programs' tables do not give the pass, so a line "Pass: 2" above one may."""
    found = (re.fullmatch(r"pass\s{0,9}:\s{0,9}([0-9]{1,7})", line) for _, line in titles)
    return next((int(each[1]) for each in found if each), 1)


def check_above_deal(titles: Lines, game: Game, *, names_game: bool) -> None:
    """Refuses a title that says other than the record does, or that holds some of its moves."""
    for number, title in _few(titles):
        with at_line(number):
            _check_agrees(title, game.rules, game.number, names_game)
            if _lists_moves(title):
                raise FormatError(Message("records.moves_too_soon"))


def check_above_table(
    titles: Lines, rules: Rules, pass_number: int = 1, *, names_game: bool
) -> None:
    """Refuses a title that says other than the table does, or that holds some of its cards."""
    for number, title in _few(titles):
        with at_line(number):
            _check_agrees(title, rules, None, names_game)
            if _lists_cards(title) or _lists_moves(title):
                raise FormatError(Message("titles.part_of_table", given=quoted(title)))
            for found in _PASS.finditer(title):
                said = found[1] or found[2]
                meant = int(said) if said.isdigit() else _PASS_NUMBERS.get(said, rules.passes)
                if meant != pass_number:
                    given = quoted(found[0])
                    raise FormatError(Message("titles.other_pass", given=given, number=pass_number))


def _check_agrees(title: str, rules: Rules, deal: int | None, names_game: bool) -> None:
    """A heading or a setting must agree even with a file that names its game."""
    if names_game and _is_prose(title):
        return
    if conflict := _other_game(title, rules) or _other_deal(title, deal):
        # "My mistake on turn 3" may mean the third move, or the game called Turn 3.
        if _is_prose(title):
            conflict = Message("titles.may_be_a_remark", cause=conflict, game=rules.game)
        raise FormatError(conflict)


def _few(titles: Lines) -> Lines:
    """Checking a title takes far longer than reading a move."""
    if len(titles) > _MOST_TITLES:
        raise FormatError(Message("titles.too_long", most=_MOST_TITLES))
    return titles


def _lists_moves(title: str) -> bool:
    rest, moves = re.subn(_MOVE, "", title)
    return bool(_MOVES.search(title)) or moves > max(1, len(re.findall(r"[^\W\d]+", rest)))


def _lists_cards(title: str) -> bool:
    """One card among words lists nothing: "as" is a word too, and "3h" a time."""
    if _LEADS_WITH_PILE.match(title):
        return True
    if re.search(r"\w\?$", title):
        return False
    rest, cards = _CARD.subn("", title)
    words = len(re.findall(r"\w+", rest))
    return cards >= (max(2, words) if words else 1) or bool(_STATES_CARDS.search(title))


def _other_game(title: str, rules: Rules) -> Message | None:
    if named := _whole_name(title):
        other = None if _is_played(named, rules) else title
    else:
        names = [found[0] for found in _NAME.finditer(title)]
        other = None if any(_may_mean(name, rules) for name in names) else next(iter(names), None)
    if other:
        return Message("titles.other_game", given=quoted(other), game=rules.game)
    for found in _rules_said(title):
        if not _holds(found["key"], found["value"], rules):
            return Message("titles.other_rule", given=quoted(found[0].strip(",.")), game=rules.game)
    return None


def _other_deal(title: str, deal: int | None) -> Message | None:
    numbers = {int(re.sub(r"\D", "", found[1])): found[0] for found in _DEAL.finditer(title)}
    if not deal or not numbers or deal in numbers:
        return None
    return Message("titles.other_deal", given=quoted(next(iter(numbers.values()))), deal=str(deal))


def _whole_name(title: str) -> Rules | None:
    """The game of a title that holds nothing but its name, and perhaps a deal number."""
    if len(title) > 80:
        return None
    label = _LABEL.match(title)
    name = _DEAL.sub("", title[label.end() :] if label else title)
    if label and label[1]:
        return find_rules(name.strip())
    if name.endswith(":") or set(re.findall(r"\w+", name)) <= {*_FAMILIES}:
        return None
    with suppress(RulesError):
        return find_rules(name)
    return None


def _may_mean(name: str, rules: Rules) -> bool:
    return name in rules.game if name in _FAMILIES else _is_played(find_rules(name), rules)


def _is_played(named: Rules, rules: Rules) -> bool:
    """Whether `rules` are of the named game, or have house rules that make them that game."""
    usual, played = asdict(GAMES[rules.game].rules), asdict(rules)
    return all(
        value in (usual[key], played[key]) for key, value in asdict(named).items() if key != "game"
    )


def _rules_said(title: str) -> Iterator[re.Match[str]]:
    return (found for pattern in _RULES for found in pattern.finditer(title))


def _holds(said: str, value: str, rules: Rules) -> bool:
    key = next((key for start, key in _KEYS.items() if said.startswith(start)), said)
    value = value.strip(",.")
    value = str(_NUMBERS.get(value, value)) if key != "take_back" else value
    if key == "redeals":
        key, value = "passes", str(int(value) + 1) if re.fullmatch("[0-9]+", value) else value
    with suppress(HarpError):
        return rules_for(rules, {key: value}) == rules
    return False


def _is_prose(title: str) -> bool:
    if _SETTING.search(title) or _LABELLED_RULE.search(title) or _FIELD.match(title):
        return False
    rest = title
    for pattern in (*_RULES, _NAME, _DEAL, MOVE_PATTERN, _LABEL):
        rest = pattern.sub("", rest)
    return bool(re.search(r"\w", rest.replace("solitaire", "")))
