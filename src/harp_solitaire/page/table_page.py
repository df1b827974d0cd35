"""The table's page: the site's home, or a game's own, with what search engines read of it."""

from typing import NamedTuple

from ..engine import GAMES
from ..messages.languages import LANGUAGES
from . import bundle, catalogues
from .guide import Guide, game_guide, home_guide
from .links import Links
from .rendering import render, worded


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
    translations = links.translations(lambda to: to.game(game) if game else to.home, url)
    address = url and translations[links.language]
    picture = links.in_full(f"{links.static}{bundle.PREVIEWS}{named.id}.jpg", url)
    words = catalogues.page_catalogue(links.language)
    return render(
        "table.html",
        links,
        t=lambda kind: words.subject(kind.partition(".")[0])[kind.partition(".")[2]],
        code=code,
        game=named,
        own_page=bool(game),
        guide=guide,
        translations=translations,
        picture=picture,
        structured=_structured_data(named.name, guide, address, picture, links.language),
        words=links.static + catalogues.FILES,
        INLINE_SCRIPTS=bundle.INLINE_SCRIPTS,
    )


def sitemap(links: Links, url: str) -> str:
    addresses = [
        links.in_full(page, url)
        for to in map(links.to, LANGUAGES)
        for page in (to.home, *map(to.game, GAMES), *map(to.rules, GAMES), to.strategy())
    ]
    return render("sitemap.xml", links, addresses=addresses)


def _structured_data(
    name: str, guide: Guide, address: str, picture: str, language: str
) -> dict[str, object]:
    """In the vocabulary of schema.org."""
    game = {
        "@type": ["VideoGame", "WebApplication"],
        "name": worded(name, language),
        "inLanguage": language,
        "description": worded(guide.description, language),
        "image": picture,
        "applicationCategory": "GameApplication",
        "operatingSystem": "Any",
        "playMode": "SinglePlayer",
        "offers": {"@type": "Offer", "price": 0, "priceCurrency": "USD"},
    }
    asked = [
        {
            "@type": "Question",
            "name": worded(each[0], language),
            "acceptedAnswer": {"@type": "Answer", "text": worded(each[1], language)},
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
