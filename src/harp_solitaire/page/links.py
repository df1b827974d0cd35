"""Where a page's links lead: on a server, or in a static site under any path."""

import re
from collections.abc import Mapping
from typing import NamedTuple, Self

# static/js/address.js has the same three patterns, for the table.
_LIKE_A_RULE = re.compile("dec|col|dra|pas|run|spa|take", re.IGNORECASE)
_LIKE_A_RULES_VALUE = re.compile(
    r"\d\d?(,\d\d?)*|unlimited|none|king|any|true|false", re.IGNORECASE
)
_NO_RULE = re.compile(
    ".{0,2}|(_|utm_|gad_|mc_).*|amp|ref|share|guccounter|isappinstalled|result", re.IGNORECASE
)


def house_rules_in(query: Mapping[str, str]) -> dict[str, str]:
    """What a link means as house rules, even if misspelt, without what other sites add to links."""
    return {
        key: value
        for key, value in query.items()
        if _LIKE_A_RULE.match(key)
        or (_LIKE_A_RULES_VALUE.fullmatch(value) and not _NO_RULE.fullmatch(key))
    }


class Links(NamedTuple):
    root: str = "/"
    static: str = "/static/"
    site: str = ""
    """The folder of the scripts that stand in for a server. Empty if there is one."""

    @classmethod
    def in_site(cls, version: str, depth: int = 0) -> Self:
        """For a page that is `depth` folders below the site's own."""
        root = "../" * depth or "./"
        return cls(root, f"{root}{version}/static/", f"{root}{version}/site/")

    def rules(self, game: str) -> str:
        return self._page(f"rules/{game}")

    def strategy(self) -> str:
        return self._page("strategy")

    def play(self, game: str, deal: int, query: str) -> str:
        return f"{self.root}{'#/' if self.site else ''}play/{game}/{deal}{'?' * bool(query)}{query}"

    def _page(self, name: str) -> str:
        """A file server needs the suffix, to find the file and to know its type."""
        return f"{self.root}{name}{'.html' if self.site else ''}"
