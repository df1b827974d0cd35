"""The browser's Python in a real worker, loaded from a plain static host."""

import json
import shutil
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from harp_solitaire.site.runtime.sources import PACKAGE

_WORKER = """
import { loadPython } from "./python.js";
let python;
const tasks = {
  async load(before) {
    (0, eval)(before);
    const shares = [];
    python = await loadPython(new URL("runtime/", location), (share) => shares.push(share));
    return shares;
  },
  run: (code) => python.runPython(code),
  memory: () => python._module.HEAPU32.buffer.byteLength,
};
onmessage = async ({ data: [task, argument] }) => {
  try {
    postMessage({ result: await tasks[task](argument) });
  } catch (error) {
    postMessage({ error: String(error.message), kind: error.kind });
  }
};
"""
_ASK = """([seconds, ...message]) => new Promise((resolve) => {
  window.worker ??= new Worker("worker.js", { type: "module" });
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = (event) => resolve({ error: `The worker failed: ${event.message}` });
  setTimeout(resolve, 1000 * seconds, { hung: true });
  worker.postMessage(message);
})"""


class WorkerError(Exception):
    def __init__(self, message, kind):
        super().__init__(message)
        self.kind = kind


class Worker:
    def __init__(self, page, url, seconds=120):
        """A task that takes longer than `seconds` counts as hung."""
        self._page, self._seconds = page, seconds
        page.goto(url)

    def load(self, before=""):
        """Starts Python, after the JavaScript `before`. Gives each report of progress."""
        return self._ask("load", before)

    def run(self, code):
        return self._ask("run", code)

    def call(self, function, *arguments):
        """Calls a function that `run` has defined, by way of JSON."""
        call = f"{function}(*json.loads({json.dumps(arguments)!r}))"
        return json.loads(self.run(f"import json; json.dumps({call})"))

    def memory(self):
        """The bytes of WebAssembly memory, which is also their peak."""
        return self._ask("memory", None)

    def _ask(self, *message):
        answer = self._page.evaluate(_ASK, [self._seconds, *message])
        assert "hung" not in answer
        if "error" in answer:
            raise WorkerError(answer["error"], answer.get("kind"))
        return answer.get("result")


@contextmanager
def static_host(folder, *, wasm_type="application/wasm"):
    """Serves a folder that has the runtime in `runtime/`. Gives its address and the paths asked."""
    for name in ("python.js", "failure.js", "webkit.js"):
        shutil.copy(PACKAGE / "site" / "js" / name, folder)
    (folder / "worker.js").write_text(_WORKER)
    (folder / "index.html").write_text('<!doctype html><link rel="icon" href="data:,">')
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=folder.parent)

        def guess_type(self, path):
            return wasm_type if path.endswith(".wasm") else super().guess_type(path)

        def log_request(self, *_):
            asked.append(self.path)

        def log_error(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None  # A worker that fails leaves its downloads.
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/", asked
        finally:
            server.shutdown()
