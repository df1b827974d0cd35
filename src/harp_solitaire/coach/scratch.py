"""The scratch buffer in which features are made, and its count of the unseen cards."""

from ..kernel import layout as at
from ..kernel.compiling import Words, compiled
from ..kernel.intrinsics import lowest_bit, pointer
from ..kernel.state import card_at

MAX_FEATURES = 640

# The words of the scratch buffer: what holds for a whole search, and room to work in.
STOCK_UNSEEN = 0  # The stock has not been seen.
PASSES = 1  # The last pass, which `deal` may understate to keep a search out of unseen cards.
UNSEEN_CARDS = 2  # How many. It falls whenever something is learnt.
ONE_UNSEEN = 3  # The set of cards with an unseen copy,
TWO_UNSEEN = 4  # and of those with two or more.
UNSEEN = 5  # For each kind, and then two words that stand for the hosts of kings.
TALLY = UNSEEN + 32
COVERS = TALLY + 32  # For each column, the set of cards on its head, and their worst gap.
KINDS = COVERS + 32  # A cache: for each kind, its last tallies and their features.
TALON = KINDS + 8 * 26  # The known cards of the talon, in order.
FEATURES = TALON + 256
SCRATCH_SIZE = FEATURES + MAX_FEATURES


@compiled
def count_unseen(deal: Words, state: Words, scratch: Words) -> None:
    """Count the unseen cards of each kind. A search turns up only blanks, so the counts stand."""
    unseen = pointer(scratch, TALON)
    for card in range(64):
        unseen[card] = deal[at.DECKS]
    for word in range(at.HOME, deal[at.SIZE]):
        bits = state[word]
        if deal[at.FIRST_COLUMN] <= word < deal[at.FIRST_TALON]:
            for depth in range(bits >> at.LENGTH_SHIFT & 63):
                unseen[card_at(bits, depth) if depth else bits & 63] -= 1
            continue
        while bits:
            card = lowest_bit(bits)
            bits &= bits - 1
            if word >= deal[at.FIRST_TALON]:
                card = deal[at.TALON_CARD + 64 * (word - deal[at.FIRST_TALON]) + card]
            unseen[card] -= 1
    spot = state[at.COUNTS] >> at.RESERVE_SHIFT & 255
    if spot:
        unseen[deal[at.SPOT_CARD + spot]] -= 1
    total = one = two = 0
    for card in range(52):
        total += unseen[card]
        one |= (unseen[card] > 0) << card
        two |= (unseen[card] > 1) << card
    scratch[UNSEEN_CARDS], scratch[ONE_UNSEEN], scratch[TWO_UNSEEN] = total, one, two
    for kind in range(26):
        scratch[UNSEEN + kind] = unseen[2 * kind] + unseen[2 * kind + 1]
        scratch[KINDS + 8 * kind] = -1
