import asyncio
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from starlette.requests import Request

from harp_solitaire.page import bundle, joining, shrinking
from harp_solitaire.page.catalogues import page_catalogue
from harp_solitaire.server.assets import Assets

REQUEST = Request({"type": "http", "path": "/", "headers": []})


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
        "js/main.js",
        "@x/js/api.js",
        "art/icon.svg",
        "@x/messages/en/page.json",
    ],
)
def test_only_the_pages_files_are_served(owner, path):
    assert owner.get(f"/static/{path}").status_code == 404


def test_an_edit_to_any_module_changes_every_address(tmp_path):
    folder = shutil.copytree(bundle.STATIC, tmp_path / "static")
    assets = Assets(folder, watch=True)
    before = named_by(assets.page(REQUEST).body.decode())
    assert {"css/all.css", "js/main.js"} <= {path.split("/", 3)[3] for path in before}
    (folder / "js/shortcuts.js").write_text("edited();")
    after = named_by(assets.page(REQUEST).body.decode())
    assert not {*before} & {*after}
    scope = {**REQUEST.scope, "method": "GET"}
    old, new = (
        asyncio.run(assets.get_response(path.removeprefix("/static/"), scope))
        for path in (*before, *after)
        if path.endswith("/main.js")
    )
    assert (old.headers["cache-control"], b"edited()" in new.body) == ("no-cache", True)


@pytest.mark.parametrize("page", ["/", "/rules/harp", "/strategy", "/manifest.webmanifest"])
def test_every_file_that_a_page_names_is_served(owner, page):
    named = re.findall(r'"(/static/[^"]+)"', owner.get(page).text)
    named = [path.replace("/words/", "/words/en.json") for path in named]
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


def test_a_script_is_shrunk_with_all_its_code_on_the_same_lines(tmp_path):
    """Comments are found by a pattern, which a text of several lines could mislead."""
    folder = shutil.copytree(bundle.STATIC, tmp_path / "static")
    (folder / "misleading.js").write_text("const text = `\n// no comment\n`;")
    scripts = {
        name: [source := path.read_text("utf-8"), shrinking.smaller_script(source)]
        for name, path in bundle.files(folder).items()
        if name.endswith(".js")
    }
    command, root = ["node", "--input-type=commonjs", "-e", _DIFFERING], Path(__file__).parents[2]
    differing = subprocess.check_output(command, input=json.dumps(scripts).encode(), cwd=root)
    assert json.loads(differing) == ["misleading.js"]


MODULES = {
    "js/main.js": """import { count as seen, raise } from "./b/again.js";
import { now } from "./count.js";
import "./noisy.js";
const name = "main";
raise();
console.log(name, seen(), now);
void import("./screen-list.js").then(({ later }) => later());
""",
    "js/b/again.js": 'export { count, raise } from "../count.js";\n',
    "js/count.js": """export let now = null;
const name = "count";
console.log(name);
export const count = () => now;
export function raise() {
  now += 1;
}
""",
    "js/noisy.js": 'import "./count.js";\nconsole.log("noisy");\n',
    "js/screen-list.js": """import {
  now,
  raise,
} from "./count.js";
export async function later() {
  raise();
  console.log("later", now);
}
""",
    "js/art/pages.js": "",
}


def lay(folder, files):
    shutil.copytree(bundle.STATIC / "css", folder / "css")
    for name, text in {**files, "package.json": '{"type": "module"}'}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def test_joined_modules_do_what_node_does_with_them_apart(tmp_path):
    apart = lay(tmp_path / "apart", MODULES)
    scripts = {
        name: text.decode() for name, text in joining.contents(apart).items() if "js/" in name
    }
    assert len(scripts) == 3
    printed = [
        subprocess.check_output(["node", folder / "js/main.js"], text=True)
        for folder in (apart, lay(tmp_path / "joined", scripts))
    ]
    assert printed == ["count\nnoisy\nmain 1 1\nlater 2\n"] * 2


@pytest.mark.parametrize(
    "line",
    [
        'import * as all from "./count.js";',
        "export default 1;",
        "export let n = f();",
        'import { now as then } from "./count.js";',
        'export { now } from "./count.js";',
    ],
)
def test_a_form_that_cannot_be_joined_is_refused_by_name(tmp_path, line):
    with pytest.raises(ValueError, match=r"js/noisy\.js cannot be joined"):
        joining.contents(lay(tmp_path, MODULES | {"js/noisy.js": line}))


def test_a_languages_file_has_the_catalogues_that_the_scripts_use_and_no_others(owner):
    carried = owner.get("/static/@any/words/de.json").json()
    code = "".join(owner.get(f"/static/@any/js/{name}.js").text for name in ("main", "screen-list"))
    german = page_catalogue("de")
    used = {n: german.subject(n) for n in german.subjects if re.search(f'["`]{n}\\.', code)}
    assert carried.pop("host").keys() == {"games"} and carried.pop("terms")["index"]["J"] == "B"
    assert carried == used


def test_styles_lose_only_the_spaces_that_mean_nothing():
    served = shrinking.smaller_styles(
        'a :is(b, i)\n  u {\n  content: "a, b: {c}";\n  top: calc(1px + 2%);\n}\n'
    )
    assert served.startswith('a :is(b,i)\nu{content:"a, b: {c}";top:calc(1px + 2%)}')
    assert shrinking.smaller_styles("a { content: 'b: c' }") == "a{content:'b: c'}"


def test_every_style_sheet_belongs_to_the_table_or_to_the_reading_pages(owner):
    reading = re.findall(r"/css/(.+?)\.css", owner.get("/rules/harp").text)
    sheets = {name.removesuffix(".css") for name in bundle.files(bundle.STATIC / "css")}
    assert sheets == {*bundle.STYLES, *reading}
