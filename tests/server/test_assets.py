import asyncio
import re

import pytest
from starlette.requests import Request

from harp_solitaire.server.assets import Assets

REQUEST = Request({"type": "http", "headers": []})


def named_by(page):
    return re.findall(r'(?:src|href)="(/static/[^"]+)"', page)


def test_the_pages_files_are_compressed_and_cached_for_good(owner):
    page = owner.get("/")
    assert page.headers["cache-control"] == "no-cache"
    assert owner.get("/", headers={"If-None-Match": page.headers["etag"]}).status_code == 304
    scripts = [owner.get(path) for path in named_by(page.text) if path.endswith(".js")]
    assert {script.headers["cache-control"] for script in scripts} == {
        "max-age=31536000, immutable"
    }
    assert {script.headers["content-type"] for script in scripts} == {
        "text/javascript; charset=utf-8"
    }
    largest = max(scripts, key=lambda script: len(script.content))
    assert largest.num_bytes_downloaded < len(largest.content) / 2


@pytest.mark.parametrize("path", ["%2e%2e/app.py", "@x/..%2fapp.py", "js", "", "@x", "%00"])
def test_only_the_pages_files_are_served(owner, path):
    assert owner.get(f"/static/{path}").status_code == 404


def test_an_edit_to_any_module_changes_every_address(tmp_path):
    (tmp_path / "a.js").write_text("")
    assets = Assets(tmp_path, watch=True)
    before = named_by(assets.page(REQUEST).body.decode())
    assert {"css/base.css", "a.js"} <= {path.split("/", 3)[3] for path in before}
    (tmp_path / "a.js").write_text("edited")
    after = named_by(assets.page(REQUEST).body.decode())
    assert not {*before} & {*after}
    scope = {**REQUEST.scope, "method": "GET"}
    old, new = (
        asyncio.run(assets.get_response(paths[-1].removeprefix("/static/"), scope))
        for paths in (before, after)
    )
    assert (old.headers["cache-control"], new.path.endswith("a.js")) == ("no-cache", True)
