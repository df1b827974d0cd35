"""A test that needs more than the quick tier has is left out of it, and is counted."""

import subprocess
import sys
from pathlib import Path

import pytest

TESTS = """
import pytest

@pytest.fixture
def postgres(): ...

@pytest.fixture
def database(postgres): ...

def test_plain(): ...

@pytest.mark.slow
def test_marked(): ...

def test_by_a_fixture_of_a_fixture(database): ...

@pytest.mark.parametrize("host", ["server", "site"])
def test_by_a_parameter(host): ...
"""


@pytest.mark.parametrize("processes", ["0", "2"])
def test_the_quick_tier_leaves_out_and_counts_the_slow_tests(processes, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)
    (tmp_path / "test_some.py").write_text(TESTS)
    options = ["-p", "xdist", "-p", "support.tiers", "--disable-plugin-autoload", "-rp"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *options, "-n", processes, "-m", "not slow", tmp_path],
        cwd=Path(__file__).parent,
        capture_output=True,
        text=True,
    )
    passed = {line.split("::")[1] for line in done.stdout.splitlines() if "PASSED" in line}
    assert passed == {"test_plain", "test_by_a_parameter[server]"}, done.stdout + done.stderr
    assert " 3 left to the slow tier" in done.stdout
