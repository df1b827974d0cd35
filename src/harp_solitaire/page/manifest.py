"""The web manifest, which lets a browser install the game."""

from ..messages import Message
from .links import Links

FELT = "#14503c"


def manifest(links: Links) -> dict[str, object]:
    icons = [
        # The harp stays within the circle that a launcher may crop an icon to.
        {
            "src": f"{links.static}art/icon-{px}.png",
            "sizes": f"{px}x{px}",
            "purpose": "any maskable",
        }
        for px in (192, 512)
    ]
    return {
        "name": Message("manifest.name"),
        "short_name": Message("manifest.short_name"),
        "description": Message("manifest.description"),
        "lang": "en",
        "start_url": links.root,
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "categories": ["games"],
        "icons": [*icons, {"src": f"{links.static}art/icon.svg", "sizes": "any"}],
    }
