"""On an iPhone or iPad, Python runs with none of the WebAssembly that WebKit can crash in."""

import pytest

from support.runtime import Worker, static_host

_WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {_WEBKIT} Version/18.3 Safari/605.1.15"
CHROME_ON_IPHONE = (
    f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {_WEBKIT} "
    "CriOS/133.0.6943.84 Mobile/15E148 Safari/604.1"
)

# 0xFB 0x14 is `ref.test`, the instruction that asks for a garbage-collected type. Python's own
# module and the kernels are large enough to hold those bytes by chance, and are left out.
_COUNT_RISKY_MODULES = """
globalThis.risky = 0;
const traps = { compile: "apply", instantiate: "apply", Module: "construct" };
for (const [name, trap] of Object.entries(traps))
  WebAssembly[name] = new Proxy(WebAssembly[name], { [trap](...call) {
    const [bytes] = call[trap === "apply" ? 2 : 1];
    if (bytes.length < 50_000 && bytes.some((byte, i) => byte === 0xfb && bytes[i + 1] === 0x14))
      risky += 1;
    return Reflect[trap](...call);
  }});
"""
_PLAY = """
import js
from harp_solitaire import Game, advice
assert advice.hint(Game.deal("harp", 617)).move
js.risky
"""


@pytest.mark.parametrize(
    ("agent", "risky"),
    [(IPAD, 0), (CHROME_ON_IPHONE, 0), (None, 2)],
    ids=["iPad", "iPhone", "Chromium"],
)
def test_only_webkit_is_spared_garbage_collected_types(chromium, built, agent, risky):
    with static_host(built) as (url, _), chromium.new_page(user_agent=agent) as page:
        worker = Worker(page, url)
        worker.load(_COUNT_RISKY_MODULES)
        assert worker.run(_PLAY) == risky
