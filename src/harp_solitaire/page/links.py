"""Where a page's links lead: on a server, or in a static site under any path."""

from typing import NamedTuple, Self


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
