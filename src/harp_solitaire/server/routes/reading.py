"""The rules and strategy pages."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from ...engine import RulesError, rules_for
from ...engine.game_names import find_rules
from ...page import reading
from ...page.links import house_rules_in

translated = APIRouter(include_in_schema=False)


@translated.get("/rules")
def harp_rules(request: Request) -> HTMLResponse:
    return rules("harp", request)


@translated.get("/rules/{game}")
def rules(game: str, request: Request) -> HTMLResponse:
    links = request.app.state.assets.links(request)
    try:
        find_rules(game)
    except RulesError as error:
        return HTMLResponse(reading.no_rules_page(error.message, links), 404)
    house = house_rules_in(request.query_params)
    try:
        return HTMLResponse(
            reading.rules_page(rules_for(game, house), links, str(request.base_url))
        )
    except RulesError as error:
        return HTMLResponse(reading.no_rules_page(error.message, links), 422)


@translated.get("/strategy")
def strategy(request: Request) -> HTMLResponse:
    links = request.app.state.assets.links(request)
    return HTMLResponse(reading.strategy_page(links, str(request.base_url)))
