"""The languages that the page is in. Each has a folder here, and one in page/static/messages/."""

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "sv": "Svenska",
}
"""Each one's own name, by its two-letter code."""
