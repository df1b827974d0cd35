"""The pages for reading: each game's rules and the strategy guide."""

from collections.abc import Sequence
from functools import partial
from urllib.parse import urlencode

from ..engine import GAMES, Rules
from ..engine.deals import deal
from ..engine.describe import describe, differences, features, goal, standard_points
from ..engine.house import house_rules_text
from ..habits.lessons import NAMES
from ..messages import Message, paragraph
from ..messages.languages import LANGUAGES
from .catalogues import for_reading
from .illustrations import examples, lesson
from .links import Links
from .rendering import render, worded

_PICTURED_DEAL = 1


def rules_page(rules: Rules, links: Links, url: str = "") -> str:
    """`url` is the site's address, as it is for the strategy guide."""
    named = GAMES[rules.game]
    query = urlencode(house_rules_text(rules), safe=",")
    return _render(
        "rules.html",
        links,
        links.translations(lambda to: f"{to.rules(named.id)}{'?' * bool(query)}{query}", url),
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
    return _render("no-rules.html", links, {}, reason=reason)


def strategy_page(links: Links, url: str = "") -> str:
    translations = links.translations(Links.strategy, url)
    lessons = {habit: lesson(habit) for habit in NAMES}
    return _render("strategy.html", links, translations, habits=NAMES, lessons=lessons)


def licences_page(parts: Sequence[object], links: Links) -> str:
    return _render("licences.html", links, {}, parts=parts)


def not_found_page(root: str, landmark: str) -> str:
    """Its link leads to `root`, unless it finds the JSON file `landmark` in a folder above."""
    said = (
        Message("reading.no_such_page"),
        Message("reading.nothing_here"),
        Message("reading.go_to_table"),
    )
    words = {language: [worded(each, language) for each in said] for language in LANGUAGES}
    return render("not-found.html", Links(), root=root, landmark=landmark, words=words)


def _render(template: str, links: Links, translations: dict[str, str], **values: object) -> str:
    return render(
        template,
        links,
        translations=translations,
        catalogues=partial(for_reading, links.language),
        GAMES=GAMES,
        differences=differences,
        paragraph=paragraph,
        **values,
    )
