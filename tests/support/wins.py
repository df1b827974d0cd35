"""A winning line for each Harp."""

from harp_solitaire import read_record

_LINES = {
    "harp": (
        1,
        """
        draw draw AH:w-f draw draw draw draw draw draw draw draw draw draw draw draw draw AS:w-f
        2S:4-f 3S:5-f 4S:8-f 2H:5-f 9C:6-2 8H:9-2 draw draw draw draw draw draw draw draw draw draw
        draw AD:w-f 2D:9-f draw draw draw draw draw draw AH:w-f 2H:6-f draw draw draw draw 3H:w-f
        draw 7S:w-2 6H:1-2 draw draw draw KS:w-1 draw draw draw QD:w-1 draw draw draw draw draw draw
        draw 3D:w-f 4D:9-f draw draw draw 5D:w-f draw 3H:w-f draw draw draw 5S:w-f draw 6S:w-f draw
        AC:w-f redeal draw draw JC:w-1 TD:6-1 draw 4H:w-f draw draw draw draw 7C:w-4 draw draw draw
        9S:w-1 8H:9-1 7C:4-1 6H:2-1 7S:2-f draw draw draw draw draw draw 6D:w-f 7D:7-f 7D:7-3 AD:7-f
        8S:7-f 8D:4-f draw TD:w-6 draw draw 9D:w-f TD:6-f JH:8-7 9S:8-f draw draw draw 5C:w-1 4D:w-1
        draw draw draw draw draw JD:w-f 3C:w-1 draw draw draw 2C:w-f 3C:1-f 4C:5-f AS:5-f QS:w-5
        JH:7-5 TC:w-5 9H:8-5 AC:8-f 4H:8-f 8S:9-5 7C:9-2 QC:7-9 draw draw 5C:w-f 6C:7-f 5H:7-f
        6H:8-f 7D:3-5 7C:2-f draw draw draw draw draw draw TS:w-f JS:6-f 8C:6-f KD:9-7 draw draw
        QD:w-f KD:w-f draw 7H:w-f 8H:2-f 9C:2-f TC:9-f JD:4-7 JC:4-f draw 2C:w-f draw KH:w-4 draw
        2D:w-f draw redeal draw draw draw QS:w-f draw QC:w-f draw draw QH:w-8 draw 2S:w-f 3S:w-f
        draw draw 3C:w-f draw 4S:w-f 5S:6-f draw KS:w-6 QH:w-6 draw draw JS:w-6 TH:2-6 3D:2-f 4D:1-f
        9C:w-6 KC:9-f draw 6C:w-5 draw draw 6S:w-f draw 9H:w-f QS:f-4 JH:w-4 7H:w-3 TH:w-f JH:4-f
        QS:4-f QH:8-f draw draw 5D:w-f draw TS:w-7 9D:w-7 draw 7S:w-f draw 6D:w-f draw 4C:w-f 5C:1-f
        6C:5-f 7D:5-f 7H:3-5 8C:3-7 8D:3-f 5H:3-f 6H:1-f 7H:5-f 7C:1-f 8S:5-f 8C:7-f 8H:1-f 9H:5-f
        9C:6-f 9D:7-f 9S:1-f TC:5-f TH:6-f TS:7-f TD:1-f JH:5-f JS:6-f JD:7-f JC:1-f QS:5-f QH:6-f
        QC:7-f QD:1-f KH:4-f KH:5-f KS:6-f KD:7-f KC:8-f KS:1-f
        """,
    ),
    "harp-strict": (
        2,
        """
        draw draw draw draw draw AS:w-f draw draw draw draw draw AH:w-f draw draw draw draw draw
        draw draw AC:w-f draw draw draw draw draw AH:w-f draw draw draw 2S:w-f draw draw draw draw
        draw draw draw draw AD:w-f draw AC:w-f draw 2D:w-f draw 2C:w-f draw draw 5S:w-1 4D:7-1
        2H:w-f draw draw draw draw draw draw 3H:w-f draw draw AS:w-f draw draw 2S:w-f draw draw draw
        draw draw draw draw 3C:w-f draw draw draw draw redeal draw draw draw draw draw draw draw
        draw draw 2C:w-f 3C:w-f draw draw draw 3D:w-f 4D:1-f 5D:2-f draw draw draw draw draw draw
        draw draw draw 4C:w-f draw draw draw draw draw draw draw 4H:w-f draw draw 4C:w-f draw 6D:w-f
        7D:2-f KS:5-2 AD:5-f 4H:f-1 draw draw draw draw draw QD:w-2 4H:1-f draw draw draw draw
        JC:w-2 draw draw draw draw redeal draw draw draw draw draw draw draw draw draw 2D:w-f 5H:w-f
        draw draw draw draw draw draw draw draw TD:w-2 9C:8-2 draw draw draw 3D:w-f draw draw 4D:w-f
        TS:7-9 4D:f-1 draw draw draw draw draw draw draw draw draw draw draw draw draw 6H:w-f 7H:3-f
        TS:9-3 4D:1-f redeal draw 8H:w-2 7C:4-2 4H:4-1 JH:9-4 2H:9-f TS:3-4 draw draw draw 6H:w-2
        5S:5-2 JD:3-5 3S:3-f 4S:8-f KH:6-3 4H:1-2 5S:1-f TS:4-5 9H:6-5 draw draw draw 5D:w-f 6D:1-f
        draw draw draw draw 3H:w-f 4H:2-f draw draw draw 7D:w-f draw draw KS:w-1 QH:7-1 JS:w-1
        TH:9-1 9S:8-1 8D:9-1 7S:8-1 3S:8-f 5H:7-f 9H:5-8 TS:5-4 9H:8-4 TC:8-5 draw draw draw draw
        draw 6S:w-f 7S:1-f 8D:1-f 9D:w-f TC:5-7 9H:4-7 TS:4-5 9H:7-5 TC:7-4 draw draw draw draw draw
        draw draw draw 4S:w-f 5S:2-f 6H:2-f TC:4-7 9H:5-7 TS:5-4 9H:7-4 TC:7-5 9H:4-5 8C:w-5 QC:w-3
        JH:7-3 8D:7-1 TD:7-f KC:9-7 5C:9-f 6C:6-f 5C:6-f 7C:2-f 8C:5-f TS:4-3 9C:8-f 8H:2-f 9H:5-f
        TC:5-f JD:5-f JC:6-f 7H:6-f TH:9-f JH:4-f QC:5-f 7S:5-1 KD:w-5 QS:4-5 JD:w-5 6S:w-f 7S:1-f
        9H:8-3 QD:w-f 6C:w-f KD:w-f 8S:w-f QH:w-f KH:w-f 9S:w-f TS:w-f JS:9-f TC:w-5 8C:w-3 8S:w-f
        KC:w-f 7C:w-f 8D:1-f 8C:3-f 9D:9-f 8H:w-f 9S:1-f 9C:2-f 9H:3-f TC:5-f TH:1-f TD:2-f TS:3-f
        JD:5-f JS:1-f JC:2-f JH:3-f QS:4-f QS:5-f QH:1-f QD:2-f QC:3-f KD:5-f KC:7-f KS:1-f KS:2-f
        KH:3-f
        """,
    ),
}

WINS = {
    game: (deal, [*map(str, read_record(f"Deal: {deal}\n{line}", game=game).moves)])
    for game, (deal, line) in _LINES.items()
}
"""For each game's id, a deal number and the moves that win it, as the product spells them."""
