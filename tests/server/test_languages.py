"""Reading pages have an address in each language, and search engines are told of them all."""

import re

import pytest

from harp_solitaire import GAMES
from harp_solitaire.messages.languages import LANGUAGES
from support.catalogues import TRANSLATED, foreign_to

PAGES = ["", "strategy", *(f"games/{game}.html" for game in GAMES), *(f"rules/{g}" for g in GAMES)]


def text_of(html):
    spoken = re.findall(r' (?:aria-label|title|name="description" content)="(.*?)"', html)
    shown = re.sub(r"<(script|style)\b.*?</\1>|<[^>]*>|&#?\w+;", " ", html, flags=re.DOTALL)
    return " ".join([shown, *spoken])


@pytest.mark.parametrize("language", TRANSLATED)
def test_each_page_is_all_in_its_language_and_names_the_others(owner, language):
    listed = owner.get("/sitemap.xml").text
    for path in PAGES:
        answer = owner.get(f"/{language}/{path}")
        html = answer.raise_for_status().text
        assert f'<html lang="{language}"' in html and f"<loc>{answer.url}</loc>" in listed
        assert f'<link rel="canonical" href="{answer.url}">' in html
        others = dict(re.findall(r'<link rel="alternate" hreflang="(.*?)" href="(.*?)"', html))
        assert others.keys() == {*LANGUAGES, "x-default"}
        assert (others[language], others["en"]) == (answer.url, owner.base_url.join(f"/{path}"))
        assert foreign_to(language, text_of(html)) == [] and "&lt;" not in html, path


@pytest.mark.parametrize("language", TRANSLATED)
def test_house_rules_and_the_installed_app_are_in_the_language_too(owner, language):
    house = "decks=3&passes=unlimited&draw=3,2&spaces=any&shape=falling&face_up=all"
    html = owner.get(f"/{language}/rules/harp?{house}").raise_for_status().text
    assert foreign_to(language, text_of(html)) == []
    manifest = owner.get(f"/{language}/manifest.webmanifest").json()
    assert manifest["lang"] == language
    assert foreign_to(language, f"{manifest['name']} {manifest['description']}") == []
    # A browser knows an installed app by where it starts.
    assert manifest["start_url"] == owner.get("/manifest.webmanifest").json()["start_url"]


def test_a_language_that_the_page_lacks_has_no_address(owner):
    assert owner.get("/xx/strategy").status_code == 404
