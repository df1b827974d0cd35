"""Each named game in a line or two, for someone who knows only Klondike."""

from ..messages import Message

SUMMARIES = {
    "harp": Message("summaries.harp"),
    "harp-strict": Message("summaries.harp_strict"),
    "easy-harp": Message("summaries.easy_harp"),
    "harp-rush": Message("summaries.harp_rush"),
    "tripleharp": Message("summaries.tripleharp"),
    "quadruple-harp": Message("summaries.quadruple_harp"),
    "endless-harp": Message("summaries.endless_harp"),
    "steps": Message("summaries.steps"),
    "gargantua": Message("summaries.gargantua"),
    "double-klondike": Message("summaries.double_klondike"),
    "klondike": Message("summaries.klondike"),
    "klondike-3": Message("summaries.klondike_3"),
    "canfield": Message("summaries.canfield"),
    "big-harp": Message("summaries.big_harp"),
    "pantagruel": Message("summaries.pantagruel"),
    "open-gargantua": Message("summaries.open_gargantua"),
    "open-harp": Message("summaries.open_harp"),
    "double-klondike-3": Message("summaries.double_klondike_3"),
    "triple-klondike": Message("summaries.triple_klondike"),
}
