"""A pytest plugin that sorts the tests into two tiers.

The quick tier needs only Python, Node and Chromium. A test is in the slow tier if it needs more
than that, which its fixtures and parameters show, or if it is marked `slow` for the time it takes.
"""

import pytest

SLOW_FIXTURES = {"built", "built_site", "driver", "postgres", "proxy"}
"""These build the site, or start Firefox, WebKit, PostgreSQL, nginx or Caddy."""

SLOW_PARAMETERS = {"postgres", "site"}
"""A fixture that is given one of these asks for PostgreSQL or the site only once it runs."""

BROWSERS = {"chromium", "driver"}

_LEFT_OUT = pytest.StashKey[int]()


def needs_more(test):
    parameters = test.callspec.params.values() if hasattr(test, "callspec") else ()
    words = (value for value in parameters if isinstance(value, str))
    return bool(SLOW_FIXTURES.intersection(test.fixturenames) or SLOW_PARAMETERS & set(words))


def pytest_itemcollected(item):
    if needs_more(item):
        item.add_marker("slow")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Files with browser tests take longest. They go first, so that all processes end together."""
    if hasattr(config, "workerinput"):
        long_files = {test.path for test in items if BROWSERS.intersection(test.fixturenames)}
        items.sort(key=lambda test: test.path not in long_files)


def pytest_deselected(items):
    for test in items:
        if test.get_closest_marker("slow"):
            test.config.stash[_LEFT_OUT] = test.config.stash.get(_LEFT_OUT, 0) + 1


def pytest_sessionfinish(session):
    """Under xdist only the workers collect tests, so each one reports its count."""
    if hasattr(session.config, "workeroutput"):
        session.config.workeroutput["left_out"] = session.config.stash.get(_LEFT_OUT, 0)


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node, error):
    if not error:
        node.config.stash[_LEFT_OUT] = node.workeroutput["left_out"]


def pytest_terminal_summary(terminalreporter, config):
    count = config.stash.get(_LEFT_OUT, 0)
    if count and "not slow" in config.option.markexpr:
        terminalreporter.write_sep("=", f"{count} left to the slow tier, which ./check --all runs")
