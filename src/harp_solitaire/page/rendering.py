"""Filling in the templates. A message that a template prints comes out in the page's language."""

import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from ..messages import Message
from ..messages.catalogue import catalogue_of
from ..messages.indices import indices_of
from ..messages.languages import LANGUAGES
from .links import LIKE_A_RULE, Links

TEMPLATES = Path(__file__).with_name("templates")
FELT = "#14503c"


def render(template: str, links: Links, **values: object) -> str:
    return _environment(links.language).get_template(template).render(values, links=links)


def worded(text: str, language: str) -> str:
    return text.worded(catalogue_of(language)) if isinstance(text, Message) else text


@cache
def _environment(language: str) -> Environment:
    def in_language(value: object) -> object:
        return worded(value, language) if isinstance(value, str) else value

    def marked_up(message: Message, href: str = "") -> Markup:
        """An entry may have <strong>, <em> and one <a>. Any other markup stays text."""
        # On a `Markup`, Python 3.11's `re.sub` would escape the tags again.
        text = str(escape(worded(message, language)))
        html = re.sub("&lt;(/?(?:strong|em|a))&gt;", r"<\1>", text)
        return Markup(html.replace("<a>", f'<a href="{escape(href)}">'))

    templates = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=in_language,
    )
    templates.filters.update(worded=in_language, marked_up=marked_up)
    templates.globals.update(
        Message=Message,
        FELT=FELT,
        INDICES=indices_of(language),
        LANGUAGES=LANGUAGES,
        LIKE_A_RULE=LIKE_A_RULE,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return templates
