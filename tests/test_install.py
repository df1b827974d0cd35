"""Installed outside the checkout, the game plays with no Node and no compiler."""

import os
import re
import shutil
import subprocess
import sys
import threading
import venv
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "harp_solitaire"

pytestmark = pytest.mark.slow  # It needs git, and downloads the dependencies.


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder) for path in files if "__pycache__" not in path.parts}


class Machine:
    """An empty environment, whose PATH holds Python and git and nothing else."""

    def __init__(self, folder):
        self.folder = folder
        self.bin = folder / "venv" / "bin"
        venv.create(folder / "venv", symlinks=True)
        (self.bin / "git").symlink_to(shutil.which("git"))
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "GIT_"))}

    def run(self, *command, cwd=None, path=None):
        done = subprocess.run(
            command,
            cwd=cwd or self.folder,
            env=self.env | {"PATH": path or str(self.bin)},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    def pip(self, *arguments):
        self.run(sys.executable, "-m", "pip", "--python", self.bin / "python", *arguments)


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    return Machine(tmp_path_factory.mktemp("machine"))


@pytest.fixture(scope="module")
def repository(machine):
    """The work tree as it stands, committed to a repository of its own."""
    folder = machine.folder / "repository"
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    settings = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        machine.run("git", *settings, *command, cwd=folder, path=os.environ["PATH"])
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_game_plays(machine, repository, source, tmp_path):
    if source == "wheel":
        machine.run(sys.executable, "-m", "build", "-nwo", tmp_path, repository)
        (target,) = tmp_path.glob("*.whl")
    else:
        target = f"git+{repository.as_uri()}"
    machine.pip("uninstall", "--yes", "harp-solitaire")
    pins = ROOT / "constraints.txt"
    machine.pip("install", "--no-compile", "--only-binary", ":all:", "-c", pins, target)

    where = "import harp_solitaire; print(harp_solitaire.__path__[0])"
    installed = Path(machine.run("python", "-c", where))
    assert installed.is_relative_to(machine.folder / "venv")
    assert files_in(installed) == files_in(repository / PACKAGE.relative_to(ROOT))
    assert machine.run("harp-solitaire", "--version").startswith("Harp Solitaire ")

    with subprocess.Popen(
        ["harp", "--no-browser", "--port", "0"],
        cwd=tmp_path,
        env=machine.env | {"PATH": str(machine.bin), "HARP_DATA_DIR": str(tmp_path / "data")},
        stdout=subprocess.PIPE,
        text=True,
    ) as game:
        patience = threading.Timer(120, game.kill)
        patience.start()
        try:
            url = next(u for line in game.stdout for u in re.findall(r"http://[\w.]+:\d+", line))
            play_a_move(url)
        finally:
            patience.cancel()
            game.terminate()


def play_a_move(url):
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
        page = client.get("/play/harp/617").raise_for_status().text
        assets = re.findall(r'(?:src|href)="(/static/[^"]+)"', page)
        assert any(".js" in asset for asset in assets)
        for path in [*assets, "/rules/harp"]:
            client.get(path).raise_for_status()
        game = client.post("/api/games", json={"game": "harp", "deal": "617"}).json()
        move = {"moves": ["AC:2-f"], "revision": game["revision"], "request_id": "first"}
        played = client.post(f"/api/games/{game['id']}/moves", json=move).raise_for_status()
        assert played.json()["position"]["foundations"][0] == ["AC"]
