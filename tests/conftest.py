"""What every test gets: a data folder of its own, seeded property tests, and browsers on demand."""

import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

pytest.register_assert_rewrite("support")
pytest_plugins = ["support.site", "support.tiers"]


@pytest.fixture(autouse=True, scope="session")
def _keep_away_from_the_players_own_games(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            ours = name.startswith("HARP_") and not name.startswith("HARP_TEST_")
            if ours or name in ("PORT", "DATABASE_URL"):
                patch.delenv(name)
        patch.setenv("HARP_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="module")
def chromium():
    """A Playwright browser. Its event loop ends with the module, so asyncio works elsewhere."""
    from playwright.sync_api import sync_playwright

    from support.browser import launch_chromium

    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield browser
        browser.close()


@pytest.fixture(params=["firefox", "webkit"])
def driver(request):
    """A Selenium driver for each of the other two engines. CI must have both."""
    from support.webdriver import lacking, launch

    if programs := lacking(request.param):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"The page is not tested in {request.param}: no {' or '.join(programs)} is here.")
    with launch(request.param) as launched:
        yield launched
