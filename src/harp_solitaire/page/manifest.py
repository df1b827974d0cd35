"""The web manifest, which lets a browser install the game."""

from ..messages import Message
from .links import Links
from .rendering import FELT, worded


def manifest(links: Links) -> dict[str, object]:
    language = links.language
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
        "name": worded(Message("manifest.name"), language),
        "short_name": worded(Message("manifest.short_name"), language),
        "description": worded(Message("manifest.description"), language),
        "lang": language,
        "start_url": links.root,
        "scope": links.root,
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "categories": ["games"],
        "icons": [*icons, {"src": f"{links.static}art/icon.svg", "sizes": "any"}],
    }
