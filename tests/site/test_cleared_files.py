"""The page says that it works offline only while its files are stored."""

import shutil

import pytest
from playwright.sync_api import expect

from support.mishaps import clear_caches
from support.site import PATH, StaticHost

pytestmark = pytest.mark.slow


def ready(table):
    expect(table.page.locator("html")).to_have_attribute("data-offline", "ready")
    return table


def come_back(table):
    table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


@pytest.mark.only_on("server", "site")
def test_files_that_the_browser_cleared_are_stored_again(sit, host, request):
    running = request.getfixturevalue(host)
    table = ready(sit(service_workers="allow").deal())
    table.drag("draw")
    table.agrees()
    clear_caches(table.page)
    table.page.reload()
    ready(table)
    running.kill() if host == "server" else running.stop()
    try:
        table.page.reload()
        table.until(table.shown)
    finally:
        running.start()
    table.agrees()


@pytest.mark.only_on("site")
def test_with_one_file_gone_and_no_connection_the_page_does_not_say_that_it_is_stored(sit, site):
    table = ready(sit(service_workers="allow").deal())
    site.stop()
    drop = "async (file) => (await caches.open((await caches.keys())[0])).delete(file)"
    assert table.page.evaluate(drop, f"{site.version}/python/library.bin")
    come_back(table)
    expect(table.page.locator("html")).not_to_have_attribute("data-offline", "ready")
    site.start()
    come_back(table)
    ready(table)


@pytest.mark.only_on("site")
def test_a_copy_inside_another_copys_folder_is_stored_for_itself(sit, built_site, tmp_path):
    outer = shutil.copytree(built_site / PATH, tmp_path / "harp")
    shutil.copytree(built_site / PATH, outer / "beta")
    table = sit(service_workers="allow")
    with StaticHost(tmp_path) as files:
        addresses = [f"{files.origin}/harp/", f"{files.origin}/harp/beta/"]
        for address in addresses:
            ready(table.visit(address))
        assert len(table.page.evaluate("caches.keys()")) == 2
    for address in addresses:
        ready(table.visit(address))


@pytest.mark.only_on("site")
def test_your_data_says_so_as_soon_as_the_files_are_stored(sit):
    table, held = sit(service_workers="allow"), []
    table.page.context.route("**/*.wasm", lambda route: held.append(route))
    table.deal().menu("Your data")
    expect(table.dialog).to_contain_text("not yet stored for offline play")
    table.until(lambda: held)
    table.page.context.unroute_all()
    expect(table.dialog).to_contain_text("works offline")
