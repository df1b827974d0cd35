"""Short random walks through the page. HARP_TEST_WALK=20000 takes one of so many steps."""

import os

import pytest

from support.table import DESKTOP, PHONE
from support.walk import Walk

pytestmark = pytest.mark.slow

STEPS = int(os.environ.get("HARP_TEST_WALK", "0"))
PLAYS_IN_A_ROUND = 230 if STEPS else 10


@pytest.mark.parametrize("seed", [STEPS] if STEPS else [0, 1])
def test_a_random_walk(sit, host, seed, request):
    odd = bool(seed % 2)
    table = sit(DESKTOP if odd else PHONE, animated=odd, service_workers="allow")
    walk = Walk(table, seed, request.getfixturevalue("site") if host == "site" else None)
    while walk.taken.total() < (STEPS or 50):
        walk.round(PLAYS_IN_A_ROUND)
    walk.finish()
    print(f"\n{walk.taken.total()} steps in {len(walk.left) + 1} games: {dict(walk.taken)}")
