"""What a search engine reads of each game's page, and the sitemap that leads to them."""

import html
import io
import json
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from harp_solitaire import GAMES
from harp_solitaire.messages.languages import LANGUAGES

PATHS = ["/", *(f"/games/{game}.html" for game in GAMES)]
FACTS = {
    "title": "<title>(.*?)</title>",
    "description": 'name="description" content="(.*?)"',
    "canonical": 'rel="canonical" href="(.*?)"',
    "picture": 'og:image" content="(.*?)"',
    "structured": r'ld\+json">(.*?)</script>',
}


def facts(client, path):
    page = client.get(path).raise_for_status().text
    return {name: html.unescape(re.search(pattern, page)[1]) for name, pattern in FACTS.items()}


def guide(client, game):
    words = re.search(
        '<section id="guide".*</section>', client.get(f"/games/{game}.html").text, re.S
    )
    return " ".join(html.unescape(re.sub("<.*?>", " ", words[0])).split())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_has_its_own_title_description_address_picture_and_data(owner, language):
    paths = [path if language == "en" else f"/{language}{path}" for path in PATHS]
    pages = [facts(owner, path) for path in paths]
    for name in FACTS:
        assert len({page[name] for page in pages[name == "picture" :]}) >= len(GAMES), name
    for path, page in zip(paths, pages, strict=True):
        assert page["canonical"] == str(owner.base_url.join(path))
        assert len(page["title"]) <= 62 and 70 < len(page["description"]) <= 165, path
        assert Image.open(io.BytesIO(owner.get(page["picture"]).content)).size == (1200, 630)
        game, questions = json.loads(page["structured"])["@graph"]
        assert (game["url"], game["description"]) == (page["canonical"], page["description"])
        assert len(questions["mainEntity"]) >= 3


def test_a_deals_link_has_its_games_preview_and_a_wrong_page_is_not_found(owner):
    assert facts(owner, "/play/Canfield/5") == facts(owner, "/games/canfield.html")
    assert facts(owner, "/games/0123456789abcdef") == facts(owner, "/")
    assert owner.get("/games/poker.html").status_code == 404


def test_the_sitemap_lists_every_games_page_and_robots_are_sent_to_it(owner):
    [address] = re.findall("Sitemap: (.*)", owner.get("/robots.txt").text)
    listed = [each.text for each in ElementTree.fromstring(owner.get(address).text).iterfind("*/*")]
    assert {str(owner.base_url.join(path)) for path in PATHS} <= {*listed}
    assert {owner.get(each).status_code for each in listed} == {200}


def test_a_guide_gives_its_own_rules_and_claims_no_more_than_was_measured(owner):
    harp, klondike, steps = (guide(owner, game) for game in ("harp", "klondike-3", "steps"))
    assert "90% Won by our computer coach, in 600" in harp
    assert "99.8% of the deals that we tested, and could not tell about the rest" in harp
    assert "No. Between 80.4% and 82%" in klondike
    assert "to draw three cards" in klondike and "as often as you like" in klondike
    assert "go through the stock two times" in steps and "Why can’t I move" not in steps
