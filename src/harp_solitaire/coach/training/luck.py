"""The luck of a plan: the promise of the table it led to, less the mean of those it might have.

Luck has a mean of 0 whatever the network. So taking it out of a target adds no bias, and removes
most of the noise that the cards put there. It is the control variate of backgammon's rollouts.
"""

from ...kernel import layout as at
from ...kernel.compiling import Words, compiled
from ...kernel.intrinsics import add_hash, pointer
from ...kernel.state import copy_state
from ..calibration import sigmoid
from ..episode import observe, play_to_irreversible
from ..features import extract_features
from ..intrinsics import forward
from ..network import LOGIT
from ..scratch import FEATURES, UNSEEN_CARDS
from ..search import CHILD, LEAF, MUST_ACT

ROOM = 512
"""In words: where each unseen card is in the deal, and from halfway on, the card."""

_sigmoid = compiled(sigmoid)


@compiled
def play_with_luck(
    deal: Words,
    state: Words,
    view: Words,
    network: Words,
    work: Words,
    room: Words,
    samples: int,
    seed: int,
) -> tuple[bool, float]:
    """Play the line as an episode does, and measure its luck against shuffles of the unseen cards.

    Returns whether there was anything to play, and the luck as a chance.
    """
    before, after = pointer(work, LEAF), pointer(work, CHILD)
    copy_state(deal, state, before)
    count, must_act, luck = _list_unseen(deal, state, view, room), work[MUST_ACT], 0.0
    played = play_to_irreversible(deal, state, work)
    for sample in range(samples + 1 if played and samples else 0):
        for index in range(count if sample else 0):
            dice = add_hash(0, seed, sample << 8 | index) >> 8 & 0xFFFFFF
            one, other = room[index], room[dice * (index + 1) >> 24]
            deal[one], deal[other] = deal[other], deal[one]
        copy_state(deal, before, after)
        work[MUST_ACT] = must_act
        play_to_irreversible(deal, after, work)
        observe(deal, after, view, work)
        if work[UNSEEN_CARDS] == count:
            break
        _, promise = forward(network, pointer(work, FEATURES), extract_features(view, after, work))
        luck += _sigmoid(promise / LOGIT) * (-1 / samples if sample else 1.0)
    for index in range(count):
        deal[room[index]] = room[ROOM // 2 + index]
    return played, luck


@compiled
def _list_unseen(deal: Words, state: Words, view: Words, room: Words) -> int:
    count = 0
    for word in range(deal[at.FIRST_COLUMN], deal[at.FIRST_TALON] + 1):
        spot = state[word] >> at.SPOT_SHIFT & 255
        if word == deal[at.FIRST_TALON]:  # The word after the columns stands for the reserve.
            spot = deal[at.SPOT_BELOW + (state[at.COUNTS] >> at.RESERVE_SHIFT & 255)]
        while spot:
            room[count] = at.SPOT_CARD + spot
            count += 1
            spot = deal[at.SPOT_BELOW + spot]
    for slot in range(64 * (deal[at.SIZE] - deal[at.FIRST_TALON])):
        present = state[deal[at.FIRST_TALON] + (slot >> 6)] >> (slot & 63) & 1
        room[count] = at.TALON_CARD + slot
        count += present & (view[at.TALON_CARD + slot] == at.BLANK)
    for index in range(count):
        room[ROOM // 2 + index] = deal[room[index]]
    return count
