"""What browsers do to a page's storage, imitated in Chromium."""

import contextlib

from playwright.sync_api import Error

WAYS_TO_CLOSE = "with an event", "in silence", "answering with errors", "while committing"
"""The ways of closing after which a new connection works."""

# The page's connections cannot be listed, so each is closed as it is next used.
_CLOSE = """(way) => {
  const lost = () => new DOMException(
    "Connection to Indexed Database server lost. Refresh the page to try again", "UnknownError");
  const failWith = (target) => Object.defineProperty(target, "error", { value: lost() });
  if (!globalThis.mishap) {
    const { open } = IDBFactory.prototype, { transaction } = IDBDatabase.prototype;
    IDBFactory.prototype.open = function (...what) {
      if (mishap.away) {
        const request = failWith(new EventTarget());
        Object.setPrototypeOf(request, IDBOpenDBRequest.prototype);
        setTimeout(() => request.dispatchEvent(new Event("error")));
        return request;
      }
      const request = open.apply(this, what);
      request.addEventListener("success", () => mishap.alive.add(request.result));
      return request;
    };
    IDBDatabase.prototype.transaction = function (...what) {
      if (mishap.alive.has(this)) return transaction.apply(this, what);
      if (mishap.way === "while committing") {
        const begun = transaction.apply(this, what);
        // The writes reach the disk, but the page hears only that the connection is lost.
        if (begun.mode === "readwrite") begun.addEventListener("complete", (event) => {
          event.stopImmediatePropagation();
          failWith(begun).dispatchEvent(new Event("abort"));
        });
        return begun;
      }
      if (mishap.way === "answering with errors") {
        const begun = failWith(transaction.apply(this, what));
        Promise.resolve().then(() => begun.abort()).catch(() => {});
        return begun;
      }
      this.close();
      if (mishap.way === "with an event") this.dispatchEvent(new Event("close"));
      return transaction.apply(this, what);
    };
  }
  globalThis.mishap = { ...way, alive: new WeakSet() };
}"""


def close_databases(page, way="answering with errors", *, away=False):
    """Close every IndexedDB connection of a page and of its worker, in one of `WAYS_TO_CLOSE`.

    With `away`, none can be opened either, until `bring_databases_back` or a reload.
    """
    _everywhere(page, _CLOSE, {"way": way, "away": away})


def bring_databases_back(page):
    _everywhere(page, "() => { if (globalThis.mishap) mishap.away = false; }", None)


def clear_caches(page):
    """Delete the origin's Cache Storage. Its service workers stay, as when space is short."""
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
    )


def _everywhere(page, script, argument):
    page.evaluate(script, argument)
    for worker in page.workers:
        with contextlib.suppress(Error):  # The page may just have ended it.
            worker.evaluate(script, argument)
