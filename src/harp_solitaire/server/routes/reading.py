"""The pages for reading: each game's rules and the strategy guide. Also the web manifest."""

from pathlib import Path
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ...engine import GAMES, HIDDEN, RulesError, rules_for
from ...engine.cards import label
from ...engine.deals import deal
from ...engine.describe import describe, differences, features, goal, standard_points
from ...engine.games import find_game
from ...engine.house import house_rules_text
from ...page.illustrations import examples, lesson

router = APIRouter(include_in_schema=False)

_FELT = "#14503c"
_PICTURED_DEAL = 1
# Sites add these to any link that is shared through them.
_TRACKING = ("utm_", "fbclid", "gclid")

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parents[2] / "page" / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(
    FELT=_FELT, GAMES=GAMES, HIDDEN=HIDDEN, differences=differences, label=label, lesson=lesson
)


@router.get("/rules")
def harp_rules_page(request: Request) -> HTMLResponse:
    return rules_page("harp", request)


@router.get("/rules/{game}")
def rules_page(game: str, request: Request) -> HTMLResponse:
    try:
        named = find_game(game)
    except RulesError as error:
        return _page("no-rules.html", 404, reason=str(error))
    asked = {k: v for k, v in request.query_params.items() if not k.startswith(_TRACKING)}
    try:
        rules = rules_for(named.id, asked)
    except RulesError as error:
        return _page("no-rules.html", 422, reason=str(error))
    query = urlencode(house_rules_text(rules), safe=",")
    return _page(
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


@router.get("/strategy")
def strategy_page() -> HTMLResponse:
    return _page("strategy.html")


@router.get("/manifest.webmanifest")
def manifest() -> JSONResponse:
    icons = [
        # The harp stays within the circle that a launcher may crop an icon to.
        {"src": f"/static/art/icon-{px}.png", "sizes": f"{px}x{px}", "purpose": "any maskable"}
        for px in (192, 512)
    ]
    return JSONResponse(
        {
            "name": "Harp Solitaire",
            "short_name": "Harp",
            "description": "Play and learn Harp and twelve related solitaires.",
            "lang": "en",
            "id": "/",
            "start_url": "/",
            "display": "standalone",
            "background_color": _FELT,
            "theme_color": _FELT,
            "categories": ["games"],
            "icons": [*icons, {"src": "/static/art/icon.svg", "sizes": "any"}],
        },
        media_type="application/manifest+json",
    )


def _page(template: str, status: int = 200, **values: object) -> HTMLResponse:
    return HTMLResponse(_templates.get_template(template).render(values), status)
