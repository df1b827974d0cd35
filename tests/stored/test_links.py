"""Links that a release gave out show what they showed then: deals, replays, puzzles and results."""

import pytest

from support.samples import each_release_with, follow, read
from support.table import DESKTOP


def assert_links_open(table, file):
    links = read(file)
    assert links
    for each in links:
        assert follow(table, each["kind"], each["link"]) == each["shown"], each["link"]


@pytest.mark.only_on("server")
@pytest.mark.usefixtures("warm")
@each_release_with("server-links.json")
@pytest.mark.slow
def test_its_servers_links_open(sit, release):
    assert_links_open(sit(DESKTOP), release / "server-links.json")


@pytest.mark.only_on("site")
@each_release_with("site-links.json")
def test_its_sites_links_open(sit, release):
    assert_links_open(sit(DESKTOP), release / "site-links.json")
