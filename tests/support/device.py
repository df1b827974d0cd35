"""An HTTP client for the API on a browser's own device. It is another tab of that browser."""

import base64
import json
from importlib.metadata import version
from types import SimpleNamespace

import httpx

from harp_solitaire.site.device.dispatch import Dispatcher

from .site_modules import add_modules

_ASK = """async ([method, path, body]) => {
  const { askPython, storedProfile } = modules;
  // Until something else needs Python, the current game is read as it is stored.
  const { table } = (!window.started && (await storedProfile())) || {};
  if (method === "GET" && table && path === `/games/${table.id}`)
    return [200, JSON.stringify(table)];
  window.started = true;
  const bytes = Uint8Array.from(atob(body), (letter) => letter.charCodeAt(0));
  const answer = await askPython(path, { method, body: new Blob([bytes]) });
  return [answer.status, await answer.text()];
}"""
# The worker's own Mirror, with a stand-in for Python that notes what it is given.
_READ = """async () => {
  const { Mirror } = modules;
  const host = { loads: [], load: (...stored) => host.loads.push(stored), mark_stored() {} };
  host.forget = host.load;
  Object.assign(window, { host, mirror: new Mirror(host) });
  await mirror.refresh();
  return host.loads.splice(0);
}"""
_WRITE = """(changes) => {
  host.changes = () => (host.loads.length ? "null" : changes);
  return mirror.write(() => !host.loads.length);
}"""


def device_client(context, site, *, native=False):
    """With `native`, this process's Python answers, which spares the browser a second one."""
    tabs = []

    def answer(request):
        if not tabs:
            tabs.append(context.new_page())
            tabs[0].goto(f"{site.url}strategy.html")
            add_modules(tabs[0], site)
        path = request.url.raw_path.decode().removeprefix("/api")
        ask = _ask_natively if native else _ask_the_worker
        status, text = ask(tabs[0], request.method, path, request.read())
        return httpx.Response(status, text=text)

    return httpx.Client(base_url="http://device", transport=httpx.MockTransport(answer))


def _ask_the_worker(tab, method, path, body):
    return tab.evaluate(_ASK, [method, path, base64.b64encode(body).decode()])


def _ask_natively(tab, method, path, body):
    while True:
        host = Dispatcher()
        for stored in tab.evaluate(_READ):
            host.load(*stored)
        host.prepare(method, path, SimpleNamespace(to_bytes=lambda: body), bool, print)
        status, _, text = host.finish().partition(" ")
        if path == "/session":
            text = json.dumps(json.loads(text) | {"version": version("harp-solitaire")})
        # If the page has written meanwhile, start again.
        if method == "GET" or tab.evaluate(_WRITE, host.changes()):
            return int(status), text
