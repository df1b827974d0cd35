"""Where everything lies in the packed form of a position: a deal, a state and moves.

A **card** is `rank * 4 + suit`. Ranks count from 0 at the foundations' first rank, and suits run
clubs, spades, hearts, diamonds. So `card >> 1`, its **kind**, is rank and colour, which is all
that building looks at, and a set of cards is a bit mask.

A **deal** holds what a search never changes: the rules, and which card lies where. A **state**
holds the rest, in `deal[SIZE]` words. The **talon** is the waste and the stock as one row of
cards, in the order they are drawn; playing from it takes a card out and never reorders it.

The **clock** is the pass and the size of the waste: how far the player has drawn. A card is
**home** on a foundation. A **run** is the face-up cards of a column, from its **head** to its
**end**; a card **leads** if the rules let it move with others on it. A card's **hosts** are the
cards it may be built on.

In an open game, the cards under a run are packed as if they were face down, since they are no more
use until it has left. The one difference is that cards which were dealt as a run turn up together.
"""

from collections.abc import Iterable


def card_set(ranks: Iterable[int], suits: tuple[int, ...]) -> int:
    """The bit mask of the cards with these ranks and suits."""
    return sum(1 << 4 * rank + suit for rank in ranks for suit in suits)


BLANK = 60
"""An unseen card. It fits nowhere, and nothing fits on it."""
ALL_CARDS = card_set(range(13), (0, 1, 2, 3))
CLUBS = card_set(range(13), (0,))  # Shifted left by a suit, it is that suit.
BLACK_CARDS = card_set(range(13), (0, 1))
FIRST_OF_KIND = card_set(range(13), (0, 2))  # Clubs and hearts: the lower bit of each kind.

# The words of a deal.
SIZE = 0
COLUMNS = 1
DECKS = 2
FIRST_COLUMN = 3  # Where the columns start in a state.
FIRST_TALON = 4  # Where the talon starts in a state. It runs to the state's end.
RUN_LEADS = 5  # The set of cards that may move with others on them.
SPACE_FILLERS = 6  # The set of cards that a space takes.
TAKE_BACK = 7
WRAP = 8
LAST_PASS = 9  # Passes count from 0 at the packed position. NO_LIMIT if there is no last.
STEADY_PASS = 10  # From this pass on, every draw turns the same number of cards.
PRUNE = 11  # Whether `generate_moves` leaves out moves that no win needs.
FREE_RUNS = 12  # With pruning on, the cards whose runs may all move: see `movegen.generate_moves`.
INEXACT = 13  # Set once a run has been too long to pack. The search then proves nothing.
EAGER = 14  # Cards go home whenever they could come straight back: see `solver.pruning`.
RELAXED_LEADS = 15  # Cards that lead only in the relaxed game: see `solver.relaxation`.
GOAL = 16  # If not 0, a state with fewer cards to free than this counts as won.
OPEN = 17  # The player can see the cards at the columns' spots.
DRAWS = 18  # Cards turned by a draw, for each pass up to STEADY_PASS.
TALON_CARD = DRAWS + 112  # The card in each slot of the talon.
# Face-down and reserve cards each have a **spot** from 1 up, rising towards the top of the pile.
SPOT_CARD = TALON_CARD + 256
SPOT_HEIGHT = SPOT_CARD + 256  # 1 at the bottom of a pile, and 0 for spot 0, which is no card.
SPOT_BELOW = SPOT_HEIGHT + 256
SPOT_RUN = SPOT_BELOW + 256  # In an open game, how many cards below this one are in its run.
DEAL_SIZE = SPOT_RUN + 256

NO_LIMIT = 255

# The words of a state.
# COUNTS has four bytes. From the lowest, they are the size of the waste, the pass, the spot of the
# reserve's top card, and the size of the talon.
COUNTS = 0
PASS_SHIFT = 8
RESERVE_SHIFT = 16
TALON_SHIFT = 24
CLOCK = 0xFFFF  # The waste's byte and the pass's. Drawing and redealing only raise this number.
HOME = 1  # A word for each deck: the cards of which at least 1, 2, ... copies are on foundations.
# Then a word for each column, and then the talon: a bit for each slot that still holds its card.
SLOTS_PER_WORD = 62  # A word's top two slots go unused, to keep clear of the sign bit.

# The fields of a column's word. A space is 0. The column's last card is in the lowest 6 bits.
LENGTH_SHIFT = 6  # 6 bits: how many cards are face up.
SPOT_SHIFT = 12  # 8 bits: the spot of the top face-down card, or 0.
HEAD_SHIFT = 20  # 6 bits: the first face-up card.
SUITS_SHIFT = 26  # Which suit of its colour each face-up card is. The last card's bit is lowest.
SPOT_AND_HEAD = 255 << SPOT_SHIFT | 63 << HEAD_SHIFT
LONGEST_RUN = 25
"""A run can pass 13 cards only where ranks wrap. At 26, its head would fit on its own end."""

# The fields of a move. Its card is in the lowest 6 bits.
SOURCE_SHIFT = 6  # 5 bits: a column from 0, or one of the three piles below.
TARGET_SHIFT = 11  # 5 bits: a column or FOUNDATION.
DEPTH_SHIFT = 16  # 8 bits: how many cards lie on the card in its column, or before it in the talon.
# The slot field has 8 bits, and what they hold depends on the move:
# - A play from the talon keeps the card's slot there.
# - A dig sends a covered card home (see `movegen.generate_moves`). The field is the column to which
#   the covering cards move first.
# - A take-back brings a card down from a foundation. The field lists the cards that have been taken
#   back and not yet used (see `solver.pruning`).
SLOT_SHIFT = 24
REDEALS_SHIFT = 32  # How many redeals come before a play from the talon.
TALON = 16
RESERVE = 17
FOUNDATION = 18


def nibble_table(*values: int) -> int:
    """Up to 15 numbers from 0 to 15 in one word, so that `look_up` touches no memory."""
    return sum(value << 4 * index for index, value in enumerate(values))
