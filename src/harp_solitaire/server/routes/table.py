"""The addresses that open the table."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from ...engine import HarpError, rules_for
from ...engine.deals import deal_number
from ...engine.games import find_game
from ...page.links import house_rules_in
from ...page.manifest import manifest

router = APIRouter(include_in_schema=False)

_READS = ["GET", "HEAD"]


def _page(request: Request, status: int = 200) -> Response:
    page: Response = request.app.state.assets.page(request, status)
    return page


@router.api_route("/", methods=_READS)
@router.api_route("/replay", methods=_READS)
@router.api_route("/games/{game_id}", methods=_READS)
async def table(request: Request) -> Response:
    return _page(request)


@router.api_route("/play/{game}/{deal}", methods=_READS)
async def deal_link(game: str, deal: str, request: Request) -> Response:
    """A bad link still gets the page, which explains what is wrong with it."""
    house = house_rules_in(request.query_params)
    try:
        find_game(game)
    except HarpError:
        return _page(request, 404)
    try:
        deal_number(deal)
        rules_for(game, house)
    except HarpError:
        return _page(request, 422)
    return _page(request)


@router.get("/service-worker.js")
async def service_worker(request: Request) -> Response:
    script: Response = request.app.state.assets.service_worker()
    return script


@router.get("/manifest.webmanifest")
def web_manifest(request: Request) -> JSONResponse:
    links = request.app.state.assets.links
    return JSONResponse(manifest(links), media_type="application/manifest+json")
