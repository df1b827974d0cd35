"""The terms of the evaluation. Each name is a weight's place in the array of weights."""

from typing import NamedTuple


class Term(NamedTuple):
    name: str
    initial: int
    """Where tuning starts."""
    perturbation: int
    """A change to the weight that is just large enough to matter. Tuning tries this much."""


TERMS: list[Term] = []


def _term(name: str, initial: int, perturbation: int) -> int:
    TERMS.append(Term(name, initial, perturbation))
    return len(TERMS) - 1


# For each face-down or reserve card. A card's lowness is 12 for an ace and 0 for a king.
HIDDEN = _term("hidden", -800, 200)
HEIGHT = _term("height", -170, 40)
LOWNESS = _term("lowness", 0, 25)
LOWNESS_COVERED = _term("lowness_covered", -12, 6)
# For each card that lies on a face-down one.
OVER_OWN_SUIT = _term("over_own_suit", -40, 150)
OVER_HOST = _term("over_host", 110, 150)
OVER_BOTH = _term("over_both", -330, 200)
OVER_LOWER = _term("over_lower", -300, 120)
KING_OVER = _term("king_over", -220, 70)
ON_HIDDEN = _term("on_hidden", -210, 200)
RESERVE = _term("reserve", -300, 200)

# For a run on face-down cards. It is pinned if it cannot move whole. Its load is its length less 1.
PINNED = _term("pinned", -350, 120)
PINNED_HEIGHT = _term("pinned_height", -130, 35)
PINNED_LOAD = _term("pinned_load", -770, 80)
PINNED_LOAD_SQUARED = _term("pinned_load_squared", 65, 12)
PINNED_LOAD_HEIGHT = _term("pinned_load_height", -50, 20)
PINNED_LOAD_LOWNESS = _term("pinned_load_lowness", -10, 3)
PINNED_LOAD_RANK = _term("pinned_load_rank", 9, 9)
PINNED_OVER_LOWER = _term("pinned_over_lower", -385, 40)
LEAD = _term("lead", -140, 120)
LEAD_LOAD = _term("lead_load", 340, 60)
# For a column with nothing face down.
SPACE = _term("space", 770, 200)
FIRST_SPACE = _term("first_space", -80, 200)
KING_FOOT = _term("king_foot", 230, 200)
KING_FOOT_LOAD = _term("king_foot_load", 180, 50)
OTHER_FOOT_RANK = _term("other_foot_rank", 30, 30)
OTHER_FOOT_LOAD = _term("other_foot_load", -230, 60)
OTHER_FOOT_LOADED = _term("other_foot_loaded", -410, 120)

# What could move next.
KINDS_THAT_FIT = _term("kinds_that_fit", 110, 60)
TALON_FITS = _term("talon_fits", 60, 30)
TALON_WANTED = _term("talon_wanted", 60, 60)
NEXT_FITS = _term("next_fits", 120, 80)
NEXT_WANTED = _term("next_wanted", -140, 120)
HIDDEN_FITS = _term("hidden_fits", -60, 25)
HIDDEN_WANTED = _term("hidden_wanted", 30, 80)
HEAD_FITS = _term("head_fits", 160, 100)
HEAD_WANTED = _term("head_wanted", -120, 100)
END_MOVES = _term("end_moves", 300, 70)
TURNS_A_CARD = _term("turns_a_card", 230, 120)
WANTED_IN_SIGHT = _term("wanted_in_sight", -110, 80)
HEADS_STRANDED = _term("heads_stranded", -370, 80)
PINNED_KINDS_FIT = _term("pinned_kinds_fit", 50, 70)
LEAST_LOAD = _term("least_load", -50, 120)
KING_AND_SPACE = _term("king_and_space", -50, 200)

# The foundations.
HOME = _term("home", 350, 60)
HOME_EVERY_COPY = _term("home_every_copy", 150, 60)
HOME_EARLY = _term("home_early", 110, 50)
HOME_ANY_COPY = _term("home_any_copy", 300, 60)

# The talon and the clock.
TALON = _term("talon", 110, 70)
TALON_LOWNESS = _term("talon_lowness", 39, 9)
TALON_KING = _term("talon_king", -710, 150)
TALON_ACE = _term("talon_ace", -320, 150)
PASS_USED = _term("pass_used", -1590, 300)
PASS_USED_TALON = _term("pass_used_talon", -175, 12)
WASTE = _term("waste", -140, 15)
WASTE_FIRST_PASS = _term("waste_first_pass", 55, 15)
WASTE_SHARE = _term("waste_share", -175, 15)
LAST_PASS = _term("last_pass", 350, 400)
LAST_PASS_TALON = _term("last_pass_talon", -135, 40)
LAST_PASS_WASTE = _term("last_pass_waste", -250, 60)
LAST_PASS_LOWNESS = _term("last_pass_lowness", 15, 10)
LAST_PASS_OVER_LOWER = _term("last_pass_over_lower", -400, 70)
LAST_PASS_OVER_OWN_SUIT = _term("last_pass_over_own_suit", -60, 90)
LAST_PASS_MOVABLE = _term("last_pass_movable", 30, 60)
LAST_PASS_TOP_MOVES = _term("last_pass_top_moves", 50, 120)
OFF_STRIDE = _term("off_stride", 0, 80)
