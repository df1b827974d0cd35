"""Real processes: a local pool, kills, and a Dask cluster on loopback."""

import gc
import json
import logging
import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import Future
from contextlib import ExitStack
from itertools import count

import psutil
import pytest
from dask import config
from distributed import Client

from harp_solitaire import rules_for
from harp_solitaire.survey.folder import Folder
from harp_solitaire.survey.players.roster import survey_of
from harp_solitaire.survey.playing import Row
from harp_solitaire.survey.running import fill
from harp_solitaire.survey.workers import local_workers
from support.command import HARP
from support.surveys import SLOW_PLAYER, process, rows, shards, survey, survey_process, until

DEALS = "1..240"


@pytest.fixture
def player(own_player):
    return own_player(SLOW_PLAYER)


@pytest.fixture
def expected(own_player, tmp_path):
    """The slow player's rows from one undisturbed process, without the waiting."""
    survey(DEALS, own_player(SLOW_PLAYER.replace("time.sleep(0.01)", "pass")), tmp_path / "plain")
    return rows(tmp_path / "plain")


def has_ended(child):
    try:
        return child.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.slow
def test_a_stopped_survey_leaves_no_worker_and_resumes_to_the_same_rows(tmp_path, player, expected):
    out = tmp_path / "out"
    for stop, status in [(signal.SIGKILL, -9), (signal.SIGINT, 130)]:
        before = len(shards(out))
        with survey_process(DEALS, player, out, "--jobs", 2) as running:
            until(lambda: len(shards(out)) > before)  # noqa: B023
            children = psutil.Process(running.pid).children()
            running.send_signal(stop)
            assert "Traceback" not in running.communicate()[1]
            assert running.returncode == status
        assert len(children) >= 2
        until(lambda: all(map(has_ended, children)))  # noqa: B023
    assert len(rows(out)) < len(expected)
    assert survey(DEALS, player, out, "--jobs", 3).status == 0
    assert rows(out) == expected


@pytest.mark.slow
def test_ctrl_c_while_the_workers_start_is_quiet(tmp_path, player):
    words = "survey", DEALS, "--player", player, "--out", tmp_path / "out", "--jobs", 2
    with process(*HARP, *words, stderr=subprocess.PIPE, process_group=0) as running:
        # Two workers, and multiprocessing's resource tracker.
        until(lambda: len(psutil.Process(running.pid).children()) == 3)
        time.sleep(0.05)
        os.killpg(running.pid, signal.SIGINT)
        assert running.communicate()[1] == "Stopped. Run the same command again to resume.\n"


def test_a_worker_that_dies_is_reported(tmp_path, own_player):
    player = own_player("import os\ndef choose(view): os._exit(1)")
    done = survey("1..4", player, tmp_path / "out", "--jobs", 2)
    assert done.status == 2 and "A worker process died" in done.err


def test_no_more_than_a_few_shards_are_ever_in_memory(tmp_path):
    asked = survey_of(rules_for("canfield"), [range(1, 2001)], "greedy", max_moves=1)
    folder, done, held = Folder.claim(tmp_path / "out", asked), count(1), []

    def look(_=None):
        held.append(sum(type(thing) in (Row, Future) for thing in gc.get_objects()))

    gc.collect()
    look()
    with local_workers(1) as workers:
        fill(folder, asked, workers, lambda _: next(done) % 45 or look())
    for row in folder.rows():
        if row.deal == "1999":
            look()
    assert len(held) > 3
    assert held[0] < max(held) <= held[0] + 3 * folder.shard_size < asked.count / 10


@pytest.mark.slow
def test_a_cluster_gives_the_same_rows_though_a_worker_is_killed(
    tmp_path, monkeypatch, own_player, player, expected
):
    out, elsewhere = tmp_path / "out", tmp_path / "elsewhere"
    elsewhere.mkdir()
    contact = elsewhere / "scheduler.json"
    with ExitStack() as stack:

        def dask(*words):
            command = sys.executable, "-m", "dask", *words, "--host", "127.0.0.1"
            quiet = "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
            files = "--scheduler-file", contact
            options = {"cwd": elsewhere, "stderr": subprocess.DEVNULL}
            return stack.enter_context(process(*command, *quiet, *files, **options))

        scheduler = dask("scheduler", "--port", 0)
        options = "--no-nanny", "--nthreads", 2, "--local-directory", elsewhere
        workers = [dask("worker", *options) for _ in range(2)]
        until(lambda: contact.exists() and contact.read_text().endswith("}"))
        address = json.loads(contact.read_text())["address"]
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)

        with survey_process(DEALS, player, out, "--scheduler", address) as running:
            until(lambda: shards(out))
            workers[0].kill()
            assert len(rows(out)) < len(expected)
            report, errors = running.communicate()
        assert running.returncode == 0, errors
        assert json.loads(report)["deals"] == len(expected)
        assert rows(out) == expected

        unseeded = own_player("from random import choice\ndef choose(view): return None")
        assert (
            "will not repeat" in survey("1", unseeded, tmp_path / "b", "--scheduler", address).err
        )
        assert "will not repeat" not in errors

        monkeypatch.setenv("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT", "2s")
        endless = tmp_path / "endless"
        with survey_process("1..4000", player, endless, "--scheduler", address) as running:
            until(lambda: shards(endless))
            scheduler.kill()
            errors = running.communicate(timeout=120)[1]
        assert running.returncode == 2
        assert "went away" in errors and "Traceback" not in errors


def test_a_scheduler_that_does_not_answer_is_reported(tmp_path):
    with socket.socket() as ours, config.set({"distributed.comm.timeouts.connect": "0.2s"}):
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        done = survey("1", "greedy", tmp_path, "--scheduler", address)
    assert done.status == 2 and f"No Dask scheduler answers at {address}" in done.err
    # These log a traceback if the scheduler goes away in the middle of a message.
    for part in ("batched", "client", "core"):
        assert not logging.getLogger(f"distributed.{part}").isEnabledFor(logging.ERROR)
