"""`harp survey`: measure a player's win rate over many deals."""

import sys
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .exits import fail
from .options import (
    AheadOption,
    DealsArgument,
    GameOption,
    JobsOption,
    JsonOption,
    RuleOption,
    chosen_jobs,
    chosen_rules,
    read_deals,
)
from .output import print_json, progress, show

if TYPE_CHECKING:
    from ..survey.workers import Workers


def survey(
    deals: DealsArgument,
    player: Annotated[
        str,
        typer.Option(
            metavar="P",
            help="random, greedy, strategies, habits, coach, solver or module:callable.",
        ),
    ],
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The survey's folder. Name it again to resume.")
    ],
    game: GameOption = None,
    rule: RuleOption = None,
    without: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="Switch off a strategy: uncover, kings, working-columns, park, draw-last, "
            "keep-columns or leave-kings. Or a habit: kings, wait, count, send-up, fetch or dig. "
            "Repeatable.",
        ),
    ] = None,
    ahead: AheadOption = None,
    nodes: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=10**15,
            help="The solver's budget a deal.",
            show_default="1000000",
        ),
    ] = None,
    max_moves: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=10**9,
            help="Stop a game here, as lost.",
            show_default="20 a card",
        ),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Seeds the player's chance.", show_default="0")
    ] = None,
    against: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Compare with a finished survey of the same deals."),
    ] = None,
    jobs: JobsOption = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    plots: Annotated[bool, typer.Option(help="Draw plots in the folder.")] = True,
    as_json: JsonOption = False,
) -> None:
    """Measure a player's win rate over many deals. A stopped survey resumes."""
    from ..survey.extra import require

    try:
        require("pyarrow", *["matplotlib"] * plots, *["distributed"] * bool(scheduler))
    except ModuleNotFoundError as error:
        fail(str(error))
    if scheduler is not None and not scheduler.strip():
        fail("--scheduler needs an address, like tcp://10.0.0.5:8786.")
    if scheduler and jobs:
        fail("--jobs is for this machine's cores. With --scheduler, every worker is used.")
    from ..survey import report
    from ..survey.estimates import Tally, compare
    from ..survey.folder import Folder, write_json
    from ..survey.players.roster import survey_of
    from ..survey.running import check_plays_alike, fill

    if ":" in player and str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    asked = survey_of(
        chosen_rules(game, rule),
        read_deals(deals or "").ranges,
        player,
        without=without or (),
        ahead=ahead,
        nodes=nodes,
        max_moves=max_moves,
        seed=seed,
    )
    other = Folder.open(against) if against else None
    if other and other.settings["deals"] != asked.to_json()["deals"]:
        fail(f"{against} is a survey of other deals, so the two cannot be paired.")
    if other and not other.finished:
        fail(f"The survey in {against} is unfinished. Run it again first.")
    folder = Folder.claim(out, asked)
    if folder.settings.get("code") != asked.code:
        _say(f"An earlier version of the player made the results in {out}.")
    finished, own = folder.finished, ":" in player
    if not finished and (played := folder.played):
        _say(f"Resuming: {played:,} of {asked.count:,} deals are done.")
        if folder.settings.get("code") != asked.code:
            _say("Those are played again first, to see that this version plays them the same.")
    if own or not finished:
        try:
            with (
                _workers(scheduler, min(chosen_jobs(jobs), asked.count), player) as workers,
                progress("Playing", asked.count) as advance,
            ):
                if own:
                    check_plays_alike(folder, asked, workers)
                fill(folder, asked, workers, advance)
        except KeyboardInterrupt:
            _say("Stopped. Run the same command again to resume.")
            raise

    tally = Tally.of(folder.rows())
    summary = folder.settings | tally.to_json()
    if other:
        difference = compare(folder.rows(), other.rows())
        summary["against"] = {"title": report.title(other.settings), **difference}
    write_json(out / "summary.json", summary)
    if plots:
        from ..survey.plots import draw_plots

        draw_plots(folder, tally)
    if as_json:
        print_json(summary)
    else:
        show(*report.lines(summary), f"The results are in {out}.")


def _workers(scheduler: str | None, jobs: int, player: str) -> AbstractContextManager["Workers"]:
    if scheduler is None:
        from ..survey.workers import local_workers

        return local_workers(jobs)
    from ..survey.cluster import cluster_workers

    return cluster_workers(scheduler, player, _say)


def _say(text: str) -> None:
    print(text, file=sys.stderr)
