"""`./run` chooses a Python. These stand in for others by changing what the real one reports."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PYTHON = """#!{real} -S
import os, platform, shutil, sys
platform.system, platform.machine = lambda: "Darwin", lambda: "{machine}"
sys.version_info = (3, {minor}, 0)
option, *rest = sys.argv[1:]
if option == "-V":
    print("Python 3.{minor}.0")
elif option == "-c":
    sys.modules["pip"] = sys.modules["ensurepip"] = sys
    exec(rest[0])
elif rest[0] == "venv":
    os.makedirs(rest[-1] + "/bin", exist_ok=True)
    shutil.copy(sys.argv[0], rest[-1] + "/bin/python")
elif "{machine}" == "x86_64" and {minor} > 13 or {minor} > 20:
    sys.exit("ERROR: No matching distribution found for numba")
else:
    harp = os.path.dirname(sys.argv[0]) + "/harp"
    with open(harp, "w") as file:
        file.write("#!/bin/sh\\necho playing on 3.{minor}")
    os.chmod(harp, 0o755)
"""


@pytest.fixture
def mac(tmp_path):
    """Runs the script on a Mac whose only Pythons are those named. None reaches the network."""
    for name in ("run", "pyproject.toml", "constraints.txt", "scripts/python.sh"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    path = tmp_path / "bin"
    path.mkdir()
    for tool in ("dirname", "uname", "cat", "cksum"):
        (path / tool).symlink_to(shutil.which(tool))

    def run(machine, pythons):
        for name, minor in pythons.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_text(
                PYTHON.format(real=sys.executable, machine=machine, minor=minor)
            )
            (path / name).chmod(0o755)
        return subprocess.run(tmp_path / "run", env={"PATH": path}, capture_output=True, text=True)

    return run


def test_an_intel_mac_with_only_a_new_python_is_told_which_to_install(mac, tmp_path):
    done = mac("x86_64", {"python3": 14})
    assert done.returncode == 2
    assert "Numba" in done.stderr and "Install Python 3.13" in done.stderr
    assert "connect" not in done.stderr
    assert not (tmp_path / ".venv").exists()


def test_an_intel_mac_takes_an_older_python_even_after_a_failed_try(mac):
    done = mac("x86_64", {"python3": 14, "python3.13": 13, "../.venv/bin/python": 14})
    assert done.stdout == "playing on 3.13\n"


def test_other_macs_keep_the_new_python(mac):
    assert mac("arm64", {"python3": 14, "python3.13": 13}).stdout == "playing on 3.14\n"


def test_a_python_with_no_wheels_yet_is_named(mac):
    assert "no\nbuild for Python 3.21.0" in mac("arm64", {"python3": 21}).stderr
