"""Where a page's links lead: on a server, or in a static site under any path."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, Self

from ..engine.house import HOUSE_RULE_KEYS
from ..messages.languages import LANGUAGES

_OTHER_NAMES = ("pass", "cols?", "colum", "redeals?", "turn", "draw.?count")


def _slips(key: str) -> Iterator[str]:
    """Patterns for one letter added, dropped, changed or swapped. Not the first, as in `raw`."""
    for at in range(1, len(key)):
        yield f"{key[:at]}.?{key[at]}?{key[at + 1 :]}"
    for at in range(1, len(key) - 1):
        yield key[:at] + key[at + 1] + key[at] + key[at + 2 :]
    yield f"{key}."


_NAMES = "|".join((*(slip for key in HOUSE_RULE_KEYS for slip in _slips(key)), *_OTHER_NAMES))
# Other sites add "share" to links, and it is one letter from "shape".
LIKE_A_RULE = f"(?!share$)(?:{_NAMES})"
"""A pattern for a house rule's key, even if misspelt. Each page carries it, for its scripts."""


def house_rules_in(query: Mapping[str, str]) -> dict[str, str]:
    """What a link means as house rules, without what other sites add to links."""
    return {key: value for key, value in query.items() if re.fullmatch(LIKE_A_RULE, key.lower())}


class Links(NamedTuple):
    root: str = "/"
    static: str = "/static/"
    site: str = ""
    """The folder of the scripts that stand in for a server. Empty if there is one."""
    language: str = "en"
    """That of the page, and of the pages that it leads to."""

    @classmethod
    def in_site(cls, version: str, depth: int = 0, language: str = "en") -> Self:
        """For a page that is `depth` folders below the site's own."""
        root = "../" * depth or "./"
        return cls(root, f"{root}{version}/static/", f"{root}{version}/site/", language)

    def to(self, language: str) -> Self:
        """The same page's links to another language's pages."""
        return self._replace(language=language)

    @property
    def home(self) -> str:
        """English is at the root, and each other language has a folder."""
        return self.root if self.language == "en" else f"{self.root}{self.language}/"

    def in_full(self, link: str, url: str) -> str:
        """`url` is the site's whole address. Without it the link stays as it is."""
        return f"{url.rstrip('/')}/{link.removeprefix(self.root)}" if url else link

    def translations(self, page: Callable[[Self], str], url: str) -> dict[str, str]:
        """One page's address in each language."""
        return {each: self.in_full(page(self.to(each)), url) for each in LANGUAGES}

    def game(self, game: str) -> str:
        """It has a suffix on a server too, where games/ID is one of the player's games."""
        return f"{self.home}games/{game}.html"

    def rules(self, game: str) -> str:
        return self._page(f"rules/{game}")

    def strategy(self) -> str:
        return self._page("strategy")

    def play(self, game: str, deal: int, query: str) -> str:
        return f"{self.root}{'#/' if self.site else ''}play/{game}/{deal}{'?' * bool(query)}{query}"

    def _page(self, name: str) -> str:
        """A file server needs the suffix, to find the file and to know its type."""
        return f"{self.home}{name}{'.html' if self.site else ''}"
