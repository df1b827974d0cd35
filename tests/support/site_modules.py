"""A built site has no modules to import, so tests bundle their own copy and put it in a page."""

from functools import cache
from pathlib import Path

from harp_solitaire.site import bundling
from harp_solitaire.site.build import facts


def add_modules(page, site):
    """Give a page of the site `window.modules`. They start a worker of their own when asked."""
    page.evaluate(f"(ADDRESS) => {{ {_script()} }}", f"{site.url}{site.version}/{bundling.SCRIPT}")
    return page


@cache
def _script():
    entry = {"modules.js": Path(__file__).with_suffix(".js").read_bytes()}
    files = bundling.sources(facts(contact=None), print) | entry
    arguments = ["--format=iife", "--define:import.meta.url=ADDRESS", *entry]
    return bundling.esbuild(files, arguments, print)["modules.js"].decode()
