"""The table's page: the site's home, or a game's own, with what search engines read of it."""

from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..engine import GAMES
from . import bundle
from .catalogues import catalogues, word
from .guide import Guide, game_guide, home_guide
from .links import LIKE_A_RULE, Links

_templates = Environment(
    loader=FileSystemLoader(bundle.TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(t=word, OPENING=bundle.OPENING, LIKE_A_RULE=LIKE_A_RULE)
_templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}


class Code(NamedTuple):
    """The addresses of the table's styles and scripts."""

    styles: str
    main: str
    imported: tuple[str, ...] = ()
    """The scripts that `main` needs before it can start."""


def table_page(links: Links, code: Code, url: str = "", game: str | None = None) -> str:
    """With no `game` it is the home page. Without `url`, the site's address, none is canonical."""
    named = GAMES[game or "harp"]
    guide = game_guide(named, links) if game else home_guide(links)
    address = url and links.in_full(links.game(game) if game else links.root, url)
    picture = f"{links.static}{bundle.PREVIEWS}{named.id}.jpg"
    picture = links.in_full(picture, url) if url else picture
    unused = ("reading",) if links.site else ("reading", "site")
    return _templates.get_template("table.html").render(
        links=links,
        code=code,
        game=named,
        guide=guide,
        address=address,
        picture=picture,
        structured=_structured_data(named.name, guide, address, picture),
        catalogues={
            subject: each for subject, each in catalogues().items() if subject not in unused
        },
    )


def sitemap(links: Links, url: str) -> str:
    pages = [links.root, *map(links.game, GAMES), *map(links.rules, GAMES), links.strategy()]
    addresses = [links.in_full(page, url) for page in pages]
    return _templates.get_template("sitemap.xml").render(addresses=addresses)


def _structured_data(name: str, guide: Guide, address: str, picture: str) -> dict[str, object]:
    """In the vocabulary of schema.org."""
    game = {
        "@type": ["VideoGame", "WebApplication"],
        "name": name,
        "description": guide.description,
        "image": picture,
        "applicationCategory": "GameApplication",
        "operatingSystem": "Any",
        "playMode": "SinglePlayer",
        "offers": {"@type": "Offer", "price": 0, "priceCurrency": "USD"},
    }
    asked = [
        {
            "@type": "Question",
            "name": each[0],
            "acceptedAnswer": {"@type": "Answer", "text": each[1]},
        }
        for section in guide.sections
        if section.kind == "questions"
        for each in section.items
    ]
    graph = [
        game | ({"url": address} if address else {}),
        {"@type": "FAQPage", "mainEntity": asked},
    ]
    return {"@context": "https://schema.org", "@graph": graph}
