"""The pages for reading: each game's rules and the strategy guide."""

from pathlib import Path
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..engine import GAMES, HIDDEN, Rules
from ..engine.cards import label
from ..engine.deals import deal
from ..engine.describe import describe, differences, features, goal, standard_points
from ..engine.house import house_rules_text
from .illustrations import examples, lesson
from .manifest import FELT

_PICTURED_DEAL = 1

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(
    FELT=FELT, GAMES=GAMES, HIDDEN=HIDDEN, differences=differences, label=label, lesson=lesson
)


def rules_page(rules: Rules) -> str:
    named = GAMES[rules.game]
    query = urlencode(house_rules_text(rules), safe=",")
    return _render(
        "rules.html",
        game=named,
        rules=rules,
        house=differences(rules, named.rules),
        goal=goal(rules),
        features=features(rules),
        topics=describe(rules),
        examples=examples(rules),
        points=standard_points(rules),
        deal=_PICTURED_DEAL,
        start=deal(rules, _PICTURED_DEAL).view,
        play_link=f"/play/{named.id}/{_PICTURED_DEAL}{'?' if query else ''}{query}",
    )


def no_rules_page(reason: str) -> str:
    return _render("no-rules.html", reason=reason)


def strategy_page() -> str:
    return _render("strategy.html")


def _render(template: str, **values: object) -> str:
    return _templates.get_template(template).render(values)
