"""The pages for reading: each game's rules and the strategy guide."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..engine import GAMES, HIDDEN, Rules
from ..engine.cards import label
from ..engine.deals import deal
from ..engine.describe import describe, differences, features, goal, standard_points
from ..engine.house import house_rules_text
from ..habits.lessons import NAMES
from ..messages import Message, paragraph
from .catalogues import catalogues
from .illustrations import examples, lesson
from .links import LIKE_A_RULE, Links
from .manifest import FELT

TEMPLATES = Path(__file__).with_name("templates")
_PICTURED_DEAL = 1

_templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(
    LIKE_A_RULE=LIKE_A_RULE,
    FELT=FELT,
    GAMES=GAMES,
    HIDDEN=HIDDEN,
    differences=differences,
    label=label,
    lesson=lesson,
)
_templates.filters["as_sentences"] = lambda labels: paragraph(
    Message("features.sentence", feature=label) for label in labels
)


def rules_page(rules: Rules, links: Links) -> str:
    named = GAMES[rules.game]
    query = urlencode(house_rules_text(rules), safe=",")
    return _render(
        "rules.html",
        links,
        catalogues=catalogues,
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
        play_link=links.play(named.id, _PICTURED_DEAL, query),
    )


def no_rules_page(reason: str, links: Links) -> str:
    return _render("no-rules.html", links, reason=reason)


def strategy_page(links: Links) -> str:
    return _render("strategy.html", links, habits=NAMES)


def licences_page(parts: Sequence[object], links: Links) -> str:
    return _render("licences.html", links, parts=parts)


def not_found_page(root: str, landmark: str) -> str:
    """Its link leads to `root`, unless it finds the JSON file `landmark` in a folder above."""
    return _render("not-found.html", Links(), root=root, landmark=landmark)


def _render(template: str, links: Links, **values: object) -> str:
    return _templates.get_template(template).render(values, links=links)
