"""What the evaluation looks at. Each name is a weight's place in the array of weights."""

from typing import NamedTuple


class Feature(NamedTuple):
    name: str
    guess: int
    """Where tuning starts."""
    step: int
    """A change to the weight that is just large enough to matter."""


FEATURES: list[Feature] = []


def _feature(name: str, guess: int, step: int) -> int:
    FEATURES.append(Feature(name, guess, step))
    return len(FEATURES) - 1


# For each face-down or reserve card. A card's lowness is 12 for an ace and 0 for a king.
HIDDEN = _feature("hidden", -800, 200)
HEIGHT = _feature("height", -170, 40)
LOWNESS = _feature("lowness", 0, 25)
LOWNESS_COVERED = _feature("lowness_covered", -12, 6)
# For each card that lies on a face-down one.
OVER_OWN_SUIT = _feature("over_own_suit", -40, 150)
OVER_HOST = _feature("over_host", 110, 150)
OVER_BOTH = _feature("over_both", -330, 200)
OVER_LOWER = _feature("over_lower", -300, 120)
KING_OVER = _feature("king_over", -220, 70)
ON_HIDDEN = _feature("on_hidden", -210, 200)
RESERVE = _feature("reserve", -300, 200)

# For a run on face-down cards. It is pinned if it cannot move whole. Its load is its length less 1.
PINNED = _feature("pinned", -350, 120)
PINNED_HEIGHT = _feature("pinned_height", -130, 35)
PINNED_LOAD = _feature("pinned_load", -770, 80)
PINNED_LOAD_SQUARED = _feature("pinned_load_squared", 65, 12)
PINNED_LOAD_HEIGHT = _feature("pinned_load_height", -50, 20)
PINNED_LOAD_LOWNESS = _feature("pinned_load_lowness", -10, 3)
PINNED_LOAD_RANK = _feature("pinned_load_rank", 9, 9)
PINNED_OVER_LOWER = _feature("pinned_over_lower", -385, 40)
LEAD = _feature("lead", -140, 120)
LEAD_LOAD = _feature("lead_load", 340, 60)
# For a column with nothing face down.
SPACE = _feature("space", 770, 200)
FIRST_SPACE = _feature("first_space", -80, 200)
KING_FOOT = _feature("king_foot", 230, 200)
KING_FOOT_LOAD = _feature("king_foot_load", 180, 50)
OTHER_FOOT_RANK = _feature("other_foot_rank", 30, 30)
OTHER_FOOT_LOAD = _feature("other_foot_load", -230, 60)
OTHER_FOOT_LOADED = _feature("other_foot_loaded", -410, 120)

# What could move next.
KINDS_THAT_FIT = _feature("kinds_that_fit", 110, 60)
TALON_FITS = _feature("talon_fits", 60, 30)
TALON_WANTED = _feature("talon_wanted", 60, 60)
NEXT_FITS = _feature("next_fits", 120, 80)
NEXT_WANTED = _feature("next_wanted", -140, 120)
HIDDEN_FITS = _feature("hidden_fits", -60, 25)
HIDDEN_WANTED = _feature("hidden_wanted", 30, 80)
HEAD_FITS = _feature("head_fits", 160, 100)
HEAD_WANTED = _feature("head_wanted", -120, 100)
END_MOVES = _feature("end_moves", 300, 70)
TURNS_A_CARD = _feature("turns_a_card", 230, 120)
WANTED_IN_SIGHT = _feature("wanted_in_sight", -110, 80)
HEADS_STRANDED = _feature("heads_stranded", -370, 80)
PINNED_KINDS_FIT = _feature("pinned_kinds_fit", 50, 70)
LEAST_LOAD = _feature("least_load", -50, 120)
KING_AND_SPACE = _feature("king_and_space", -50, 200)

# The foundations.
HOME = _feature("home", 350, 60)
HOME_EVERY_COPY = _feature("home_every_copy", 150, 60)
HOME_EARLY = _feature("home_early", 110, 50)
HOME_ANY_COPY = _feature("home_any_copy", 300, 60)

# The talon and the clock.
TALON = _feature("talon", 110, 70)
TALON_LOWNESS = _feature("talon_lowness", 39, 9)
TALON_KING = _feature("talon_king", -710, 150)
TALON_ACE = _feature("talon_ace", -320, 150)
PASS_USED = _feature("pass_used", -1590, 300)
PASS_USED_TALON = _feature("pass_used_talon", -175, 12)
WASTE = _feature("waste", -140, 15)
WASTE_FIRST_PASS = _feature("waste_first_pass", 55, 15)
WASTE_SHARE = _feature("waste_share", -175, 15)
LAST_PASS = _feature("last_pass", 350, 400)
LAST_PASS_TALON = _feature("last_pass_talon", -135, 40)
LAST_PASS_WASTE = _feature("last_pass_waste", -250, 60)
LAST_PASS_LOWNESS = _feature("last_pass_lowness", 15, 10)
LAST_PASS_OVER_LOWER = _feature("last_pass_over_lower", -400, 70)
LAST_PASS_OVER_OWN_SUIT = _feature("last_pass_over_own_suit", -60, 90)
LAST_PASS_MOVABLE = _feature("last_pass_movable", 30, 60)
LAST_PASS_TOP_MOVES = _feature("last_pass_top_moves", 50, 120)
OFF_STRIDE = _feature("off_stride", 0, 80)
