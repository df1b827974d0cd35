"""The rules and strategy pages."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from ...engine import RulesError, rules_for
from ...engine.games import find_rules
from ...page import reading
from ...page.links import house_rules_in

router = APIRouter(include_in_schema=False)


@router.get("/rules")
def harp_rules(request: Request) -> HTMLResponse:
    return rules("harp", request)


@router.get("/rules/{game}")
def rules(game: str, request: Request) -> HTMLResponse:
    links = request.app.state.assets.links
    try:
        find_rules(game)
    except RulesError as error:
        return HTMLResponse(reading.no_rules_page(str(error), links), 404)
    house = house_rules_in(request.query_params)
    try:
        return HTMLResponse(reading.rules_page(rules_for(game, house), links))
    except RulesError as error:
        return HTMLResponse(reading.no_rules_page(str(error), links), 422)


@router.get("/strategy")
def strategy(request: Request) -> HTMLResponse:
    return HTMLResponse(reading.strategy_page(request.app.state.assets.links))
