"""What stands below the table: a game's rules in brief, its difficulty, tips and questions."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..deals.summaries import SUMMARIES
from ..deals.win_rates import Measured, measured
from ..engine import GAMES, Rules
from ..engine.describe import differences
from ..engine.games import NamedGame
from ..habits.tips import tips
from ..messages import Message, paragraph
from .links import Links

_RELATIVES = 4


class Section(NamedTuple):
    kind: str
    """Which part of templates/guide.html lays it out."""
    heading: Message
    items: Sequence[Any]
    link: tuple[Message, str] | None = None
    lead: Message | None = None


class Guide(NamedTuple):
    title: Message
    """That of the whole page, as is the description."""
    description: Message
    picture: Message
    """What its link preview shows."""
    sections: list[Section]


def game_guide(game: NamedGame, links: Links) -> Guide:
    name, about, figures = game.name, SUMMARIES[game.id], measured(game.id)
    near, far = _by_likeness(game)[:_RELATIVES], _by_likeness(game)[_RELATIVES:]
    strategy = Message("guide.strategy"), links.strategy()
    sections = [
        Section("text", Message("guide.heading", name=name), [about]),
        _in_brief(game, links),
        *([_difficulty(game, figures)] if figures else []),
        Section(
            "tips",
            Message("guide.tips_heading"),
            tips(game.rules),
            None if game.rules.runs == "any" else strategy,
        ),
        Section(
            "questions",
            Message("guide.questions_heading"),
            [*_asked_of(game, figures), *_asked_of_the_site(links, game)],
        ),
        _games(Message("guide.relatives_heading", name=name), near, links),
        _games(Message("guide.others_heading"), far, links),
    ]
    # Klondike is known for a solitaire, and with that word its longest names would be cut short.
    is_klondike = "klondike" in game.id
    return Guide(
        Message("guide.title" if is_klondike else "guide.title_of_solitaire", name=name),
        Message("guide.description", name=name, about=about),
        Message("guide.picture", name=name),
        sections,
    )


def home_guide(links: Links) -> Guide:
    harp = GAMES["harp"]
    about = [Message("guide.home_about"), Message("guide.home_more", games=len(GAMES))]
    sections = [
        Section("text", Message("guide.home_heading"), about),
        _in_brief(harp, links),
        _games(Message("guide.family_heading"), [*GAMES.values()], links),
        Section("questions", Message("guide.questions_heading"), _asked_of_the_site(links, harp)),
    ]
    return Guide(
        Message("guide.home_title"),
        Message("guide.home_description", others=len(GAMES) - 2),
        Message("guide.picture", name=harp.name),
        sections,
    )


def _in_brief(game: NamedGame, links: Links) -> Section:
    rules, name = game.rules, game.name
    runs = {
        "none": Message("guide.runs_none"),
        "king": Message("guide.runs_king"),
        "any": Message("guide.runs_any"),
    }
    said = [
        Message(
            "guide.goal_wrapping" if rules.wrap else "guide.goal",
            cards=rules.pack_size,
            foundations=rules.foundations,
        ),
        Message("guide.build", width=rules.columns),
        runs[rules.runs],
        _spaces(rules),
        _drawing(rules),
    ]
    if rules.is_open:
        said.append(Message("guide.face_up" if rules.has_luck else "guide.all_shown"))
    link = Message("guide.full_rules", name=name), links.rules(game.id)
    return Section("rules", Message("guide.rules_heading", name=name), said, link)


def _spaces(rules: Rules) -> Message:
    if rules.reserve:
        return Message("guide.spaces_reserve", cards=rules.reserve)
    return Message("guide.spaces_king" if rules.spaces == "king" else "guide.spaces_any")


def _drawing(rules: Rules) -> str:
    draw = Message("guide.draw", count=rules.draw[0])
    if len(rules.draw) > 1:
        draw = Message("guide.draw_by_pass", draws=rules.draw)
    if rules.passes is None:
        return paragraph([draw, Message("guide.unlimited_passes")])
    if rules.passes == 1:
        return paragraph([draw, Message("guide.one_pass")])
    return paragraph([draw, Message("guide.passes", passes=rules.passes)])


def _difficulty(game: NamedGame, figures: Measured) -> Section:
    winnable = Message("guide.all_winnable" if figures.winnable_low == 1 else "guide.winnable")
    bars = [
        (_rounded_down(figures.winnable_low), winnable),
        (_rounded(figures.coach_rate), Message("guide.coach_wins", deals=figures.deals)),
        (
            _rounded(figures.ladder["2"]),
            Message("guide.short_sight_wins", deals=figures.ladder_deals),
        ),
    ]
    heading = Message("guide.difficulty_heading", name=game.name)
    about = Message("guide.difficulty_about" if game.rules.has_luck else "guide.coach_without_luck")
    return Section("difficulty", heading, bars, lead=about)


def _rounded(share: float) -> float:
    """As the page's own `hundredths` rounds, so that the picker gives the same figure."""
    return min(math.floor(share * 100 + 0.5), 99) / 100 if share < 1 else 1


def _rounded_down(share: float) -> float:
    """To a thousandth, so that it is 1 only if the share is whole."""
    return math.floor(round(share * 1000, 6)) / 1000


def _asked_of(game: NamedGame, figures: Measured | None) -> list[tuple[str, str]]:
    name = game.name
    other = GAMES["harp" if game.id == "klondike" else "klondike"]
    changes = differences(game.rules, other.rules)
    asked: list[tuple[str, str]] = [
        (
            Message("guide.ask_difference", name=name, other=other.name),
            Message("text.labels", labels=changes),
        )
    ]
    if figures:
        asked.append((Message("guide.ask_winnable", name=name), _how_winnable(figures)))
    if game.id in ("harp", "big-harp"):
        asked.append((Message("guide.ask_pysolfc"), game.note))
    if game.rules.runs != "any":
        asked.append((Message("guide.ask_runs"), Message("guide.answer_runs", name=name)))
    return asked


def _how_winnable(figures: Measured) -> Message:
    low, high = _rounded_down(figures.winnable_low), _rounded_down(figures.winnable_high)
    if figures.winnable_high < 1:
        return Message("guide.answer_not_all_winnable", low=low, high=high)
    if figures.winnable_low < 1:
        return Message("guide.answer_nearly_winnable", low=low)
    return Message("guide.answer_all_winnable")


def _asked_of_the_site(links: Links, game: NamedGame) -> list[tuple[str, str]]:
    offline = Message("guide.answer_offline" if links.site else "guide.answer_online")
    shown = game.rules.face_up == "all"
    hints = Message("guide.answer_nothing_hidden" if shown else "guide.answer_hints")
    return [
        (Message("guide.ask_hints"), hints),
        (Message("guide.ask_free"), Message("guide.answer_free")),
        (Message("guide.ask_offline"), offline),
    ]


def _by_likeness(game: NamedGame) -> list[NamedGame]:
    others = (other for other in GAMES.values() if other is not game)
    return sorted(others, key=lambda other: len(differences(other.rules, game.rules)))


def _games(heading: Message, games: list[NamedGame], links: Links) -> Section:
    tiles = [(game.name, SUMMARIES[game.id], links.game(game.id)) for game in games]
    return Section("games", heading, tiles)
