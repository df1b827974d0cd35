"""What all commands share: options, exit statuses, and output to any pipe or console."""

import errno
import os
import pty
import signal
import subprocess
import sys
from importlib.metadata import version
from subprocess import PIPE

import pytest

from harp_solitaire.cli.options import chosen_games, read_deals
from support.command import HARP, harp

ENDLESS = ("deal", f"1..{10**20 - 1}")


def test_version():
    assert harp("--version")[:2] == (0, f"Harp Solitaire {version('harp-solitaire')}\n")


def test_options_with_no_command_go_to_play():
    outcome = harp("--no-browser", "--help")
    assert outcome.status == 0
    assert "harp play" in outcome.out


def test_deals_are_numbers_and_ranges_of_any_size():
    assert list(read_deals("7, 1..3,#9")) == [7, 1, 2, 3, 9]
    games, count = chosen_games("solve", ENDLESS[1], None, None, None)
    assert (next(games).number, count) == (1, 10**20 - 1)


@pytest.mark.parametrize(
    ("arguments", "stdin", "status", "message"),
    [
        ("replay -", "Game: harp\nDeal: 1\nredeal", 1, "Line 3, move 1 (redeal): You can turn the"),
        ("replay -", "Game: harp\nDeal: 1\nshuffle", 2, "Line 3: 'shuffle' is not a move"),
        ("replay -", "", 2, "The record is empty"),
        ("replay /dev/zero", "", 2, "larger than 1 MB"),
        ("replay no-such-file", "", 2, "no-such-file: No such file"),
        ("replay .", "", 2, ".: Is a directory"),
        ("deal 0", "", 2, "'0' is not a deal number"),
        ("deal 1-5", "", 2, "Write 617, 1..1000"),
        ("deal 5..1", "", 2, "runs backwards"),
        ("deal 1 --game spider", "", 2, "no game called 'spider'"),
        ("deal 1 --rule passes", "", 2, "like passes=4"),
        ("deal 1 --rule columns=14", "", 2, "14 columns need 105 cards"),
        ("deal", "", 2, "Missing argument"),
        ("shuffle", "", 2, "No such command"),
        ("coach", "", 2, "Say which deals"),
        ("coach 1 --file -", "", 2, "not both"),
        ("coach --file - --game steps", "Game: harp\nDeal: 1", 2, "names other rules"),
    ],
)
def test_a_fault_gets_its_status_and_a_sentence(arguments, stdin, status, message):
    outcome = harp(*arguments.split(), "--json", stdin=stdin)
    assert (outcome.status, outcome.out) == (status, "")
    assert message in outcome.err


def test_a_file_given_as_a_deal_is_pointed_to_the_flag_where_there_is_one(tmp_path):
    (file := tmp_path / "game.txt").touch()
    assert f"write --file {file}" in harp("coach", str(file)).err
    assert "--file" not in harp("deal", str(file)).err + harp("solve", "5..1").err


def test_our_own_fault_is_named_without_a_traceback(monkeypatch):
    monkeypatch.setattr("harp_solitaire.cli.options.read_records", lambda *_, **__: 1 / 0)
    outcome = harp("replay", "-")
    assert outcome.status == 70
    assert outcome.err.startswith("ZeroDivisionError")
    monkeypatch.setenv("HARP_TRACEBACK", "1")
    with pytest.raises(ZeroDivisionError):
        harp("replay", "-")


@pytest.mark.parametrize("form", [["--json"], []])
def test_a_reader_that_stops_reading_ends_the_command_quietly(form):
    with subprocess.Popen([*HARP, *ENDLESS, *form], stdout=PIPE, stderr=PIPE) as command:
        assert command.stdout.readline()
        command.stdout.close()
        assert (command.wait(60), command.stderr.read()) == (0, b"")


@pytest.mark.parametrize(("platform", "status"), [("win32", 0), ("linux", 2)])
def test_windows_reports_a_closed_pipe_as_an_invalid_argument(monkeypatch, platform, status):
    def closed(*_):
        monkeypatch.setattr(sys, "platform", platform)
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("json.dumps", closed)
    assert harp("deal", "1", "--json").status == status


def test_ctrl_c_ends_the_command_quietly():
    with subprocess.Popen(
        [*HARP, *ENDLESS, "--json"],
        stdout=PIPE,
        stderr=PIPE,
        # A test run in the background would hand down its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        assert command.stdout.readline()
        command.send_signal(signal.SIGINT)
        assert command.communicate(timeout=60)[1] == b""
    assert command.returncode == 130


def test_a_console_without_suit_signs_gets_letters():
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    shown = subprocess.run([*HARP, "deal", "617"], env=env, capture_output=True, check=True)
    assert b"10D ###" in shown.stdout
    assert b"?" not in shown.stdout


def test_progress_shows_on_a_terminal_and_stays_out_of_the_output():
    script = (
        "from harp_solitaire.cli.output import print_json, progress\n"
        "with progress('Counting', 1) as advance: print_json({}); advance(1)"
    )
    command, env = [sys.executable, "-c", script], os.environ | {"TERM": "xterm"}
    piped = subprocess.run(command, env=env, capture_output=True)
    assert (piped.stdout, piped.stderr) == (b"{}\n", b"")
    screen, terminal = pty.openpty()
    with os.fdopen(screen, "rb", 0) as shown, os.fdopen(terminal, "wb") as errors:
        assert subprocess.run(command, env=env, stdout=PIPE, stderr=errors).stdout == b"{}\n"
        assert b"Counting" in shown.read(4096)


def test_starting_imports_nothing_heavy():
    script = "import sys, harp_solitaire.cli; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "typer" in loaded
    assert not loaded & {"numba", "numpy", "fastapi", "sqlalchemy", "scipy", "pyarrow"}
