"""The addresses that open the table."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from ...engine import GAMES, HarpError, rules_for
from ...engine.deals import deal_number
from ...engine.game_names import find_rules
from ...page.links import house_rules_in
from ...page.manifest import manifest
from ...page.table_page import sitemap

router = APIRouter(include_in_schema=False)
translated = APIRouter(include_in_schema=False)
"""These routes are also in each language's folder."""

_READS = ["GET", "HEAD"]


def _page(request: Request, status: int = 200, game: str | None = None) -> Response:
    page: Response = request.app.state.assets.page(request, status, game)
    return page


@translated.api_route("/", methods=_READS)
@router.api_route("/replay", methods=_READS)
async def table(request: Request) -> Response:
    return _page(request)


@translated.api_route("/games/{name}", methods=_READS)
async def game_page(name: str, request: Request) -> Response:
    """A game's own page, or the table with one of the player's games."""
    game = name.removesuffix(".html")
    if game in GAMES:
        return _page(request, game=game)
    return _page(request, 200 if game == name else 404)


@router.api_route("/play/{game}/{deal}", methods=_READS)
async def deal_link(game: str, deal: str, request: Request) -> Response:
    """A bad link still gets the page, which explains what is wrong with it."""
    house = house_rules_in(request.query_params)
    try:
        named = find_rules(game).game
    except HarpError:
        return _page(request, 404)
    try:
        deal_number(deal)
        rules_for(game, house)
    except HarpError:
        return _page(request, 422)
    return _page(request, game=named)


@router.get("/sitemap.xml")
def site_map(request: Request) -> Response:
    listed = sitemap(request.app.state.assets.links(request), str(request.base_url))
    return Response(listed, media_type="application/xml")


@router.get("/robots.txt")
def robots(request: Request) -> PlainTextResponse:
    """A crawler that ran the page would otherwise become a player, with a game."""
    lines = "User-agent: *", "Disallow: /api/", f"Sitemap: {request.base_url}sitemap.xml", ""
    return PlainTextResponse("\n".join(lines))


@router.get("/service-worker.js")
async def service_worker(request: Request) -> Response:
    script: Response = request.app.state.assets.service_worker()
    return script


@translated.get("/manifest.webmanifest")
def web_manifest(request: Request) -> JSONResponse:
    links = request.app.state.assets.links(request)
    return JSONResponse(manifest(links), media_type="application/manifest+json")
