"""An ending of Open Harp that one move throws away."""

from .positions import lay_out

ONE_WAY = lay_out(
    "KC TS JS JH",
    "TH TC JC QS",
    "QD KS JD",
    "KD QH TD",
    game="open-harp",
    rules={"decks": 1, "columns": 4},
    home="9C 9S 9H 9D",
    waste="QC KH",
    pass_number=3,
)
LOSING = "JH:1-2"
