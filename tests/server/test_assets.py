import asyncio
import json
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import urljoin

import pytest
from starlette.requests import Request

from harp_solitaire.page import bundle, unbundled
from harp_solitaire.page.catalogues import catalogues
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
    assert {script.headers["content-type"] for script in scripts} == {"text/javascript"}
    largest = max(scripts, key=lambda script: len(script.content))
    assert largest.num_bytes_downloaded < len(largest.content) / 2


@pytest.mark.parametrize(
    "path",
    [
        "%2e%2e/app.py",
        "@x/..%2fapp.py",
        "js",
        "",
        "@x",
        "%00",
        "js/api.js",
        "art/icon.svg",
        "@x/messages/en/page.json",
    ],
)
def test_only_the_pages_files_are_served(owner, path):
    assert owner.get(f"/static/{path}").status_code == 404


def test_an_edit_to_any_module_changes_every_address(tmp_path):
    shutil.copytree(bundle.STATIC / "css", tmp_path / "css")
    (tmp_path / "js").mkdir()
    (tmp_path / "js/main.js").write_text('import "../a.js";')
    (tmp_path / "a.js").write_text("")
    assets = Assets(tmp_path, watch=True)
    before = named_by(assets.page(REQUEST).body.decode())
    assert {"css/all.css", "a.js"} <= {path.split("/", 3)[3] for path in before}
    (tmp_path / "a.js").write_text("edited")
    after = named_by(assets.page(REQUEST).body.decode())
    assert not {*before} & {*after}
    scope = {**REQUEST.scope, "method": "GET"}
    old, new = (
        asyncio.run(assets.get_response(path.removeprefix("/static/"), scope))
        for path in (*before, *after)
        if path.endswith("/a.js")
    )
    assert (old.headers["cache-control"], new.body) == ("no-cache", b"edited")


@pytest.mark.parametrize("page", ["/", "/rules/harp", "/strategy", "/manifest.webmanifest"])
def test_every_file_that_a_page_names_is_served(owner, page):
    named = re.findall(r'"(/static/[^"]+)"', owner.get(page).text)
    assert {owner.get(path).status_code for path in named} == {200}


_DIFFERING = """
const { tokenizer } = require("acorn");
const tokens = (source) => JSON.stringify(
  [...tokenizer(source, { ecmaVersion: "latest", sourceType: "module", locations: true })]
    .map(({ start, end, loc }) => [source.slice(start, end), loc.start.line]));
const scripts = Object.entries(JSON.parse(require("fs").readFileSync(0, "utf8")));
const differing = scripts.filter(([, [source, served]]) => tokens(source) !== tokens(served));
console.log(JSON.stringify(differing.map(([name]) => name)));
"""


def test_a_script_is_served_with_all_its_code_on_the_same_lines(tmp_path):
    """Comments are found by a pattern, which a text of several lines could mislead."""
    folder = shutil.copytree(bundle.STATIC, tmp_path / "static")
    (folder / "misleading.js").write_text("const text = `\n// no comment\n`;")
    scripts = {
        name: [(folder / name).read_text("utf-8"), served.decode()]
        for name, served in unbundled.contents(folder).items()
        if name.endswith(".js")
    }
    command, root = ["node", "--input-type=commonjs", "-e", _DIFFERING], Path(__file__).parents[2]
    differing = subprocess.check_output(command, input=json.dumps(scripts).encode(), cwd=root)
    assert json.loads(differing) == ["misleading.js"]


_IMPORTED = """
const { parse } = require("acorn"), { resolve } = require("path");
const found = new Set([process.argv[1]]);
for (const file of found) {
  const source = require("fs").readFileSync(file, "utf8");
  for (const node of parse(source, { ecmaVersion: "latest", sourceType: "module" }).body)
    if (node.source) found.add(resolve(file, "..", node.source.value));
}
console.log(JSON.stringify([...found]));
"""


def test_the_page_names_the_modules_that_it_imports_and_no_others(owner):
    main = bundle.STATIC / "js" / "main.js"
    command = ["node", "--input-type=commonjs", "-e", _IMPORTED, main]
    imported = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))
    scripts = [path for path in named_by(owner.get("/").text) if path.endswith(".js")]
    assert {bundle.STATIC / path.split("/", 3)[3] for path in scripts} == {*map(Path, imported)}


def test_the_page_carries_the_catalogues_that_its_scripts_use_and_no_others(owner):
    page = owner.get("/").text
    carried = json.loads(re.search(r'id="catalogues">(.*?)</script>', page)[1])
    paths, code = [path for path in named_by(page) if path.endswith(".js")], ""
    for path in paths:  # The list grows by the scripts that are loaded on demand.
        code += (script := owner.get(path).text)
        imported = re.findall(r'(?:import\(|from ?)"(\.[^"]+)"', script)
        paths += {urljoin(path, name) for name in imported}.difference(paths)
    used = {
        name: words for name, words in catalogues().items() if re.search(f'["`]{name}\\.', code)
    }
    assert carried == used


def test_styles_lose_only_the_spaces_that_mean_nothing(tmp_path):
    shutil.copytree(bundle.STATIC / "css", tmp_path / "css")
    (tmp_path / "css" / f"{bundle.STYLES[0]}.css").write_text(
        'a :is(b, i)\n  u {\n  content: "a, b: {c}";\n  top: calc(1px + 2%);\n}\n'
    )
    served = unbundled.contents(tmp_path)[bundle.ALL_STYLES]
    assert served.startswith(b'a :is(b,i)\nu{content:"a, b: {c}";top:calc(1px + 2%)}')


def test_every_style_sheet_belongs_to_the_table_or_to_the_reading_pages(owner):
    reading = re.findall(r"/css/(.+?)\.css", owner.get("/rules/harp").text)
    sheets = {name.removesuffix(".css") for name in bundle.files(bundle.STATIC / "css")}
    assert sheets == {*bundle.STYLES, *reading}
