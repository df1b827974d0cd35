"""An HTTP client for the API on a browser's own device. It is another tab of that browser."""

import base64
import json
from importlib.metadata import version
from types import SimpleNamespace

import httpx

from harp_solitaire.site.device.dispatch import Dispatcher

_ASK = """async ([folder, method, path, body]) => {
  const { askPython } = await import(`${folder}/site/table/requests.js`);
  const { storedProfile } = await import(`${folder}/site/database.js`);
  // The current game can be read as it is stored, which spares starting a second Python.
  const { table } = (await storedProfile()) ?? {};
  if (method === "GET" && path === `/games/${table?.id}`) return [200, JSON.stringify(table)];
  const bytes = Uint8Array.from(atob(body), (letter) => letter.charCodeAt(0));
  const answer = await askPython(path, { method, body: new Blob([bytes]) });
  return [answer.status, await answer.text()];
}"""
# The worker's own Mirror, with a stand-in for Python that notes what it is given.
_READ = """async (folder) => {
  const { Mirror } = await import(`${folder}/site/worker/mirror.js`);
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
    tabs, folder = [], site.url + site.version

    def answer(request):
        if not tabs:
            tabs.append(context.new_page())
            tabs[0].goto(f"{site.url}strategy.html")
        path = request.url.raw_path.decode().removeprefix("/api")
        ask = _ask_natively if native else _ask_the_worker
        status, text = ask(tabs[0], folder, request.method, path, request.read())
        return httpx.Response(status, text=text)

    return httpx.Client(base_url="http://device", transport=httpx.MockTransport(answer))


def _ask_the_worker(tab, folder, method, path, body):
    return tab.evaluate(_ASK, [folder, method, path, base64.b64encode(body).decode()])


def _ask_natively(tab, folder, method, path, body):
    while True:
        host = Dispatcher()
        for stored in tab.evaluate(_READ, folder):
            host.load(*stored)
        host.prepare(method, path, SimpleNamespace(to_bytes=lambda: body), bool, print)
        status, _, text = host.finish().partition(" ")
        if path == "/session":
            text = json.dumps(json.loads(text) | {"version": version("harp-solitaire")})
        # If the page has written meanwhile, start again.
        if method == "GET" or tab.evaluate(_WRITE, host.changes()):
            return int(status), text
