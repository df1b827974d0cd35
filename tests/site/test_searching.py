"""A search on the device gives way to everything else."""

import pytest

from support.site_modules import add_modules

pytestmark = pytest.mark.only_on("site")

# No deal of these rules can be won, so picking a winnable one searches for all of its ten seconds.
_WHILE_SEARCHING = """async (id) => {
  const { api } = modules;
  const rules = { decks: 4, columns: 16, passes: 1, draw: 10, runs: "none", take_back: false };
  const [leaving, order] = [new AbortController(), []];
  await api("/statistics");
  // Only a search is handed to the worker with a ticket.
  const begun = new Promise((resolve) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (job) {
      postMessage.call(this, job);
      if (job.ticket) resolve();
    };
  });
  const search = api("/games", { pick: "winnable", rules }, { signal: leaving.signal })
    .catch(() => order.push("search"));
  await begun;
  await api(`/games/${id}/actions`, { revision: 0, actions: [{ type: "play", moves: ["draw"] }] });
  order.push("move");
  leaving.abort();
  await search;
  await api(`/games/${id}/outlook`, {}).then(({ verdict }) => order.push(verdict));
  return order;
}"""


def test_a_move_is_saved_during_a_search_and_a_cancelled_search_deals_nothing(table, site):
    table.deal().agrees()
    game = table.stored()["id"]
    table.go("/strategy")
    happened = add_modules(table.page, site).evaluate(_WHILE_SEARCHING, game)
    assert happened == ["move", "search", "winnable"]
    assert len(table.client.get("/api/export").json()["games"]) == 1
