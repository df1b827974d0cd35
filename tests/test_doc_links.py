"""Every link between the project's Markdown pages leads to a file, and to a heading in it."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("benchmarks/**/*.md")]


@cache
def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def anchors(page):
    """The anchor of each heading, as GitHub makes it. A heading that repeats gets a number."""
    seen = Counter()
    for opening, heading in pairwise(blocks(page)):
        if opening.type == "heading_open":
            words = "".join(part.content for part in heading.children).lower()
            anchor = re.sub(r"[^\w -]", "", words).replace(" ", "-")
            yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
            seen[anchor] += 1


def links(page):
    parts = (part for block in blocks(page) for part in block.children or ())
    return filter(None, (part.attrGet("href") or part.attrGet("src") for part in parts))


def broken_links(page):
    for link in links(page):
        scheme, _, path, _, anchor = map(unquote, urlsplit(link))
        target = page.parent / path if path else page
        if not scheme and (not target.exists() or (anchor and anchor not in anchors(target))):
            yield link


def test_every_link_leads_to_a_file_and_a_heading():
    assert {ROOT / "README.md", ROOT / "benchmarks/README.md"} < set(PAGES)
    broken = [f"{page.relative_to(ROOT)}: {link}" for page in PAGES for link in broken_links(page)]
    assert broken == []


def test_the_check_notices_a_missing_file_picture_or_heading(tmp_path):
    (tmp_path / "other.md").write_text("# `harp play`, at home\n## Limits\n## Limits\n")
    (tmp_path / "page.md").write_text(
        "# Here\n```sh\n# Comment\n```\n"
        "[a](#here) [b](other.md#harp-play-at-home) [c](other.md#limits-1) [d](https://a.test/#b)\n"
        "[e](gone.md) ![f](gone.png) [g](#comment) [h](other.md#here)\n"
    )
    broken = [*broken_links(tmp_path / "page.md")]
    assert broken == ["gone.md", "gone.png", "#comment", "other.md#here"]
