import gzip
import json
import re
import shutil
from collections import Counter

from harp_solitaire import GAMES
from harp_solitaire.messages.languages import LANGUAGES
from support.catalogues import TRANSLATED
from support.command import harp
from support.site import PATH


def test_the_site_is_small_and_names_nothing_outside_its_folder(site):
    files = [path for path in site.folder.rglob("*") if path.is_file()]
    sizes = Counter()
    for path in files:
        own = path.parent.name if path.parent.name in ("games", "previews") else "the rest"
        folder = path.relative_to(site.folder).parts[0]
        own = folder if folder in TRANSLATED else own
        sizes[own] += len(gzip.compress(path.read_bytes(), 6))  # As static hosts do.
    # No player downloads the previews, and another language's pages come only as they are opened.
    assert all(0 < sizes[language] < 30_000 * len(GAMES) for language in TRANSLATED)
    assert sizes["the rest"] < 8_000_000 and sizes["games"] < 30_000 * len(GAMES)
    # GitHub Pages leaves out such names.
    assert not list(site.folder.rglob("[_.]*"))
    pages = [path for path in files if path.suffix == ".html"]
    assert len(pages) == 2 + 40 * len(LANGUAGES)
    for page in set(pages) - {site.folder / "404.html"}:
        # A licence may have to say where its source is.
        text = re.sub("Its source is at <a .*?>", "", page.read_text("utf-8"))
        for address in re.findall(r'(?:href|src)="([^"#?]+)', text):
            target = (page.parent / address).resolve()
            assert target.is_relative_to(site.folder.resolve()), (page, address)
            assert target.exists(), (page, address)
    manifest = json.loads((site.folder / "manifest.webmanifest").read_text())
    assert all((site.folder / icon["src"]).is_file() for icon in manifest["icons"])


def test_every_page_names_its_encoding_where_browsers_look(site):
    # A static host may name none, and a browser then looks only in the first 1,024 bytes.
    starts = {page: page.read_bytes()[:1024] for page in site.folder.rglob("*.html")}
    assert len(starts) > len(GAMES)
    assert [page for page, start in starts.items() if b'<meta charset="utf-8">' not in start] == []


def test_a_new_build_replaces_the_old_and_keeps_other_files(built_site, tmp_path):
    folder = shutil.copytree(built_site / PATH, tmp_path / "site")
    (old,) = folder.glob("v-*")
    (folder / "CNAME").write_text("example.org")
    assert harp("build", folder, "--url", "https://example.org/harp").status == 0
    (new,) = folder.glob("v-*")
    assert (new != old, (folder / "CNAME").read_text()) == (True, "example.org")
    assert 'href="/harp/"' in (folder / "404.html").read_text("utf-8")
    picture = re.search('og:image" content="(.*?)"', (folder / "index.html").read_text("utf-8"))[1]
    assert (folder / picture.removeprefix("https://example.org/harp/")).is_file()
    listed = re.findall(
        "<loc>https://example.org/harp/(.*?)</loc>", (folder / "sitemap.xml").read_text()
    )
    assert len(listed) == 40 * len(LANGUAGES) and all((folder / page).exists() for page in listed)
    canonical = '<link rel="canonical" href="https://example.org/harp/games/steps.html">'
    assert canonical in (folder / "games/steps.html").read_text("utf-8")


def test_another_sites_folder_and_a_partial_address_are_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    for arguments, cause in [((), "another site"), (("--url", "example.org"), "whole address")]:
        refused = harp("build", tmp_path, *arguments)
        assert (refused.status, cause in refused.err) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
