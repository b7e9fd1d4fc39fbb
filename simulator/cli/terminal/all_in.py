"""The options of an all-in for several stacks, and how its answer is shown."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from simulator.cli.terminal.chips import CHIPS, PotOptions, write_chips
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.screen import aligned, show
from simulator.display.captions import describe_count, describe_player, describe_setting
from simulator.display.intervals import all_in_intervals
from simulator.poker.errors import InputError
from simulator.poker.numbers import read_chips
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    import pandas as pd

    from simulator.engine.settings import Settings


@Parameter(name="*", group=CHIPS)
@dataclass(kw_only=True)
class AllInOptions:
    stacks: Annotated[
        list[str] | None,
        Parameter(
            metavar="CHIPS...",
            consume_multiple=1,
            help="All in: each player's stack, the hero first. Shows net EV over all the pots.",
        ),
    ] = None

    def check(self, chips: PotOptions) -> None:
        if self.stacks and chips.call is not None:
            raise InputError("--call and --stacks contradict each other: give only one.")

    def run(
        self, spot: Spot, chips: PotOptions, settings: "Settings", output: PlottedOutput
    ) -> None:
        from simulator.analysis.pots import all_in_frame, read_stacks

        stacks, pot = read_stacks(spot, self.stacks or ()), read_chips(chips.pot or 0, "--pot")
        frame = all_in_frame(spot, stacks, pot, settings)
        if output.to_screen:
            _show(spot, frame)
        output.write(frame)
        output.draw_with("plot_all_in_ev", frame)


def _show(spot: Spot, frame: "pd.DataFrame") -> None:
    rows, records = [["Player", "Hand", "Stack", "Net EV"]], frame.to_dict("records")
    for player, row, ends in zip(spot.players, records, all_in_intervals(records), strict=True):
        value = write_chips(row["ev"], row["ev_stderr"], ends, frame["stack"].max())
        rows.append([row["player"], describe_player(player, spot), f"{row['stack']:,.10g}", value])
    method = describe_count(records[0]["trials"], records[0]["seed"])
    show(f"{describe_setting(spot)}, all in", "", aligned(rows, "<<>>"), "", method)
