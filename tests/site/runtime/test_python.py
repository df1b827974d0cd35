"""Python in Chromium gives what it gives here."""

import ast
import inspect
import random
from importlib.util import resolve_name

import pytest

from harp_solitaire import GAMES, advice, rules_for
from harp_solitaire.page.links import Links
from harp_solitaire.page.reading import rules_page
from harp_solitaire.site.runtime.sources import sources
from support import workloads
from support.blunders import BEFORE, NUMBER, PIN
from support.runtime import Worker, WorkerError, static_host

HOUSE_RULES = [
    ("harp", {"draw": "3", "passes": "1", "take_back": "no"}),
    ("klondike", {"decks": "3", "columns": "11", "spaces": "any"}),
    ("canfield", {"runs": "none"}),
]


@pytest.fixture(scope="module")
def worker(chromium, built):
    with static_host(built) as (url, _):
        started = Worker(chromium.new_page(), url)
        started.load()
        started.run(inspect.getsource(workloads))
        started.run("from harp_solitaire import rules_for")
        yield started


@pytest.mark.parametrize(("game", "house"), [*((game, {}) for game in GAMES), *HOUSE_RULES])
def test_the_solver_and_the_coach_play_as_they_do_natively(worker, game, house):
    search = game, house, [1, 2, 3], 60_000
    assert worker.call("solved", *search) == workloads.solved(*search)
    assert worker.call("coached", game, house, [1]) == workloads.coached(game, house, [1])


def test_rollouts_and_chances_are_the_same(worker):
    strong = "canfield", {}, [2], "strong"
    assert worker.call("coached", *strong) == workloads.coached(*strong)
    opening = "harp", 4, 40, "strong"
    assert worker.call("hinted", *opening) == workloads.hinted(*opening)
    assert worker.call("chances", "harp", 617) == workloads.chances("harp", 617)


def test_an_analysis_is_the_same(worker):
    game = "harp", NUMBER, [*BEFORE, PIN, "draw"]
    native = workloads.analysed(*game)
    assert native["moments"]
    assert worker.call("analysed", *game) == native


def test_a_proof_that_outgrows_its_buffers_is_the_same(worker):
    search = "klondike", {"draw": "3"}, list(range(1, 16)), 400_000
    native = workloads.solved(*search)
    assert any(verdict == "unwinnable" and nodes > 20_000 for verdict, nodes, _ in native)
    assert worker.call("solved", *search) == native


def test_a_pick_is_the_same(worker):
    picked = advice.pick_deal(rules_for("harp"), "easy", seconds=100, chance=random.Random(1))
    pick = "advice.pick_deal(rules_for('harp'), 'easy', seconds=100, chance=random.Random(1))"
    assert worker.run(f"import random; repr({pick})") == repr(picked)


def test_a_review_is_the_same(worker):
    review = "advice.review(advice.play_out(_game('klondike', {'passes': '1'}, 2)), seconds=100)"
    native = eval(review, vars(workloads))
    assert native.proven
    assert worker.run(f"repr({review})") == repr(native)


def test_a_rules_page_is_the_same(worker):
    worker.run("from harp_solitaire.page import links, reading")
    page = worker.run("reading.rules_page(rules_for('harp', {'draw': '3'}), links.Links())")
    assert page == rules_page(rules_for("harp", {"draw": "3"}), Links())


def test_every_import_in_the_bundle_works_wherever_it_stands(worker):
    wanted = set()
    for file, source in sources().items():
        if file.startswith("harp") and file.endswith(".py"):
            package = file.rpartition("/")[0].replace("/", ".")
            wanted.add(f"import {file.removesuffix('.py').removesuffix('/__init__')}")
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.ImportFrom):
                    node.module = resolve_name("." * node.level + (node.module or ""), package)
                    node.level = 0
                if isinstance(node, ast.Import | ast.ImportFrom):
                    wanted.add(ast.unparse(node))
    wanted.remove("from harp_solitaire import advice, survey")  # It is only for type checkers.
    lines = sorted(line.replace("/", ".") for line in wanted if "typing_extensions" not in line)
    assert len(lines) > 200
    worker.run(f"for line in {lines}: exec(line, {{}})")


@pytest.mark.parametrize(
    "expression",
    [
        "[decode('é♠'.encode(f'utf-{kind}')) for kind in '8-sig 16 16-be 32 32-le'.split()]",
        "decode(bytes([65, 0xE9, 0x80, 66]))",
        "datetime.datetime.strptime('2024-02-29', '%Y-%m-%d').strftime('%d %b')",
        "unicodedata.normalize('NFKC', 'ＡＢ'), textwrap.fill('a b c', 3)",
        "hashlib.sha256(b'a').hexdigest(), hashlib.blake2b(b'a').hexdigest()",
        "len(secrets.token_urlsafe(12))",
        "traceback.format_exception(ValueError('x'))",
        "advice.daily_deal(datetime.date(2027, 1, 1)), measured('harp')",
    ],
)
def test_what_is_loaded_late_is_there(worker, expression):
    imports = (
        "import datetime, hashlib, secrets, textwrap, traceback, unicodedata\n"
        "from harp_solitaire.deals.win_rates import measured\n"
        "from harp_solitaire.formats.encoding import decode\n"
    )
    exec(imports, names := dict(vars(workloads)))
    assert worker.run(f"{imports}repr(({expression}))") == repr(eval(expression, names))


def test_running_out_of_memory_is_an_error_that_python_survives(worker):
    worker.run("from harp_solitaire.kernel.buffers import zeros")
    worker.run("""
import js
grow = js.WebAssembly.Memory.prototype.grow
js.eval("WebAssembly.Memory.prototype.grow = () => { throw new RangeError(); }; 0")
""")
    try:
        with pytest.raises(WorkerError, match="MemoryError"):
            worker.run("zeros(1 << 26)")
    finally:
        worker.run("js.WebAssembly.Memory.prototype.grow = grow")
    assert worker.call("solved", "harp", {}, [1], 60_000) == workloads.solved(
        "harp", {}, [1], 60_000
    )
