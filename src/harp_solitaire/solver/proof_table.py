"""A proof's transposition table. It uses open addressing with linear probing.

An entry is two words: 111 bits of hash, and the earliest time at which the state was reached. The
hash is 63 bits of one key and 48 of another. The first key's lowest bit marks the entry as used.

The hash is long because a collision would drop a state, and could give a false proof. If the hashes
behave as random, n states collide with odds under n^2 / 2^112. The default memory holds at most
2^24 states, so the odds are below one in 10^18. A fault in the machine's memory is far likelier.
"""

from ..kernel import layout as at
from ..kernel.compiling import Words, compiled, entry
from ..kernel.intrinsics import add_hash, pointer
from ..kernel.movegen import read_clock
from ..kernel.state import state_key

# What the table held of a state.
NOTHING, LATER, AS_EARLY, NOT_LOST = range(4)

_NOT_LOST_TIME = at.CLOCK  # No real clock gets this high: see `state.make_move`.
_SALTS = (0x243F6A8885A308D3, 0x13198A2E03707344)  # Any two would do. These are digits of pi.


@compiled
def _probe(table: Words, size: int, key: int, check: int) -> Words:
    """The entry for a key, or the empty one where it belongs."""
    # The key's high bits choose the place, so a growing table is copied in order.
    place = (key >> 32 & 0x7FFFFFFF) * size >> 31 & ~1
    while table[place] and (table[place] != key or table[place + 1] >> 16 != check):
        place = place + 2 & size - 1
    return pointer(table, place)


@entry
def rehash(old: Words, new: Words) -> None:
    for place in range(0, len(old), 2):
        if old[place]:
            found = _probe(pointer(new, 0), len(new), old[place], old[place + 1] >> 16)
            found[0], found[1] = old[place], old[place + 1]


@compiled
def _keys(deal: Words, state: Words) -> tuple[int, int, int]:
    track, time = read_clock(deal, state)
    key = add_hash(0, state_key(deal, state, _SALTS[0]), track) | 1
    return key, add_hash(0, state_key(deal, state, _SALTS[1]), track) >> 16, time


@compiled
def store(deal: Words, state: Words, table: Words, size: int) -> int:
    """Say what the table held of a state, and store it if that was NOTHING or a LATER time."""
    key, check, time = _keys(deal, state)
    found, held = _probe(table, size, key, check), NOTHING
    if found[0]:
        if found[1] & at.CLOCK == _NOT_LOST_TIME:
            return NOT_LOST
        if found[1] & at.CLOCK <= time:
            return AS_EARLY
        held = LATER
    found[0], found[1] = key, check << 16 | time
    return held


@compiled
def mark_not_lost(deal: Words, state: Words, table: Words, size: int) -> None:
    """Note that a stored state was not shown to be lost, and is not worth another try."""
    key, check, _ = _keys(deal, state)
    _probe(table, size, key, check)[1] |= _NOT_LOST_TIME
