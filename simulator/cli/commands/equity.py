"""`simulate --hero ...`: every player's equity in one spot."""

from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from simulator.analysis.calling import Price
from simulator.cli.running import INTERRUPTED
from simulator.cli.terminal.chips import AllInOptions, PotOptions
from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import OUTPUT, Hero, TwoBoardOptions
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.renderer import show_report
from simulator.cli.terminal.screen import note
from simulator.poker.all_ins import AllIn
from simulator.poker.errors import InputError
from simulator.poker.spot import Spot
from simulator.poker.two_boards import check_one_board
from simulator.reports.equity import equity_report
from simulator.reports.report import Note

if TYPE_CHECKING:
    from simulator.engine.settings import Settings

_PARTIAL = "Partial result: interrupted by Ctrl-C, and no file was written."


def command(
    *,
    hero: Hero = None,
    where: TwoBoardOptions | None = None,
    method: MethodOptions | None = None,
    chips: PotOptions | None = None,
    all_in: AllInOptions | None = None,
    output: PlottedOutput | None = None,
    streets: Annotated[bool, Parameter(group=OUTPUT)] = False,
) -> int:
    """How often does this hand win?

    Example: simulate --hero AsKs --villains 2 --trials 1e6

    The players may also come first, without flags: simulate AKs vs QQ on Ks9h4h

    Args:
        streets: Show, write and draw the equity on every street so far.
    """
    where, output = where or TwoBoardOptions(), output or PlottedOutput()
    chips, all_in = chips or PotOptions(), all_in or AllInOptions()
    spot = where.read(hero)
    settings = (method or MethodOptions()).read(allows_gpu=not all_in.stacks)
    all_in.check(chips)
    price = None if all_in.stacks else chips.read_price()
    output.check(*where.files(hero))
    if all_in.stacks and streets:
        raise InputError("--stacks and --streets contradict each other: give only one.")
    if all_in.stacks:
        return _all_in(spot, all_in.read(spot, chips), settings, output)
    if streets:
        check_one_board(spot, "--streets")
    return _equity(spot, price, settings, output, streets=streets)


def _equity(
    spot: Spot, price: Price | None, settings: "Settings", output: PlottedOutput, *, streets: bool
) -> int:
    from simulator.analysis.frames import frame_about
    from simulator.analysis.result import equity_of, is_narrowed, result_from, study_equity
    from simulator.engine.tallies.statistics import Interrupted

    try:
        result = equity_of(spot, settings)
    except Interrupted as stop:
        partial = result_from(spot, stop.tally, settings)
        if output.to_screen:
            report = equity_report(study_equity(partial, settings))
            report[-1].append(Note(_PARTIAL))
            show_report(report)
        else:
            note(f"{partial}\n{_PARTIAL}")
        return INTERRUPTED

    needs_streets = streets or (output.to_screen and is_narrowed(spot))
    study = study_equity(result, settings, price, streets=needs_streets)
    if output.to_screen:
        show_report(equity_report(study))
    plot, rows = ("plot_streets", study.streets) if streets else ("plot_equity", study.players)
    output.write(rows)
    if output.plot:
        output.draw_with(plot, frame_about(spot, rows))
    return 0


def _all_in(spot: Spot, all_in: AllIn, settings: "Settings", output: PlottedOutput) -> int:
    from simulator.analysis.pots import all_in_frame
    from simulator.reports.all_in import all_in_report

    frame = all_in_frame(spot, all_in, settings)
    output.present(lambda: all_in_report(spot, all_in, frame), frame)
    output.draw_with("plot_all_in_ev", frame)
    return 0
